"""Other ways to play: keys alone, one button with no dragging, large text, no motion, no sound."""

import random

import pytest

from game.engine.grumblestone.moves import Place
from game.engine.grumblestone.tiles import cornered
from game.ui.kit.speaker import Speaker
from game.ui.kit.stage import ATTENTION
from tests.support.grumblestone import attack_of
from tests.support.tables import a_judging, a_shop, a_tumble, a_turn, a_writer, at, last_move
from tools.visitor import grip_of


@pytest.fixture(autouse=True)
def luck(monkeypatch):
    luck = random.Random(4)
    monkeypatch.setattr("secrets.randbits", luck.getrandbits)
    monkeypatch.setattr("secrets.choice", luck.choice)


@pytest.fixture
def heard(monkeypatch):
    heard = []
    monkeypatch.setattr(Speaker, "play", lambda speaker, name: heard.extend([name] * bool(speaker.volume)))
    return heard


def press(visitor, *node_ids):
    for node_id in node_ids:
        visitor.go_by_keys(node_id)
        visitor.key("return")
        visitor.settle()


def best_place(session):
    places = [move for move in session.match.rules.legal_moves(session.state) if isinstance(move, Place)]
    return max(places, key=lambda move: session.state.components.tile(move.tile).icons.count("A"), default=None)


def turn_until_it_lies_so(held, move, act):
    for step in "rrrrfrrr":
        if cornered(held.offsets) != cornered(move.cells):
            act(step)


def until(session, phase):
    for _ in range(400):
        if session.state.phase == phase:
            return
        yield
    raise AssertionError(f"stuck in {session.state.phase}")


def test_grumblestone_by_keys_alone(visitor):
    press(visitor, "play/grumblestone", "start")
    scene = visitor.stage.scene
    session = scene.session
    for _ in until(session, "over"):
        assert visitor.stage.frame.input.focused in visitor.nodes
        if move := best_place(session):
            visitor.stage.keyboard.focus("end")
            visitor.key("tab")
            press(visitor, f"slot/{session.state.market.index(move.tile)}")
            held = scene._view._grumble._parked
            turn_until_it_lies_so(held, move, visitor.key)
            (row, column), (to_row, to_column) = held.cells_at(held.parked_at)[0], move.cells[0]
            visitor.key(*["down"] * (to_row - row), *["up"] * (row - to_row))
            visitor.key(*["right"] * (to_column - column), *["left"] * (column - to_column))
        visitor.key("space")
        visitor.settle()
        assert move is None or session.match.steps[-1].move == move

    press(visitor, "rematch")
    assert visitor.clicks == 0
    assert visitor.stage.scene.session.state.round == 1


def test_grumblestone_with_one_button_and_no_dragging(visitor):
    visitor.click("play/grumblestone", "start")
    session = visitor.stage.scene.session
    for _ in until(session, "over"):
        if move := best_place(session):
            visitor.click(grip_of(session.state, move.tile))
            buttons = {"r": "held/turn", "f": "held/flip"}
            turn_until_it_lies_so(visitor.stage.pointer.carried, move, lambda key, b=buttons: visitor.tap(b[key]))
            visitor.click(at(*move.cells[0]))
            assert session.match.steps[-1].move == move
        else:
            visitor.click(next(node.id for node in visitor.nodes.values() if "space" in node.keys))

    assert "King of the Mountains" in visitor.words


def test_gruble_by_keys_alone(visitor):
    press(visitor, "play/gruble", "start")
    session = visitor.stage.scene.session
    for _ in until(session, "write"):
        assert visitor.stage.frame.input.focused in visitor.nodes
        visitor.type("Things")
        visitor.key("return")
        visitor.settle()
    for word in ("ord", "ort"):
        visitor.key("return")
        visitor.type(session.state.letters[0] + word)
        visitor.key("ctrl+return")
        press(visitor, "answer/finish")
    press(visitor, "start")
    while not visitor.can("next"):
        visitor.key("y")
    press(visitor, *["join/0"] * visitor.can("join/0"), "next")
    for _ in until(session, "over"):
        visitor.key("return")
        visitor.settle()

    assert session.match.summary()["seats"] == [{"points": 1}] * 2
    assert visitor.clicks == 0


def test_gruble_with_one_button_and_no_dragging(visitor):
    visitor.click("play/gruble", "add", "start")
    session = visitor.stage.scene.session
    for _ in until(session, "write"):
        steps = [node for node in visitor.nodes.values() if node.action and node.is_live and not node.aside]
        visitor.click(steps[-1].id)
    visitor.click(
        "start", "finish/others", "answer/finish", "start", "paper/0/shared", "paper/1/shared", *["next"] * 25
    )

    assert [seat["points"] for seat in session.match.summary()["seats"]] == [49, 49, 50]


def test_join_asks_with_whom_when_there_is_no_pointer_to_carry_it(visitor):
    session = a_judging(visitor, "bear", "bat", "bee")
    press(visitor, "join/0", "with/1", "next")

    assert session.state.judgements[0] == ((0, 2), (1,))


def test_a_tile_is_banished_by_keys(visitor):
    session = a_shop(visitor)
    press(visitor, "slot/1")
    visitor.key("b")

    assert last_move(session) == {"do": "banish", "tile": "coin"}


def test_arrows_move_the_focus_and_reach_tooltips(visitor):
    a_tumble(visitor)
    visitor.go_by_keys("way/0")
    visitor.key("right")
    assert visitor.stage.keyboard.focused == "way/1"
    visitor.key("left", "left")
    visitor.wait(2)

    assert visitor.stage.keyboard.focused.startswith("cell/")
    assert visitor.nodes[visitor.stage.keyboard.focused].tip in visitor.words


def test_large_text_grows_and_what_has_no_room_is_enlarged_under_the_pointer(visitor):
    visitor.click("settings", "text-size/more", "text-size/more", "close")
    a_turn(visitor)
    sizes = {text.text: text for text in visitor.stage.frame.written}
    assert next(text.style.size for text in sizes.values() if "roll the dice" in text.text) == 28

    visitor.point_at(sizes["10 of 20 hearts"].box.centre)
    assert [text.style.size for text in visitor.stage.frame.written if text.text == "10 of 20 hearts"][-1] == 21


@pytest.mark.parametrize("calm", [False, True])
def test_with_reduced_motion_nothing_travels(visitor, calm):
    visitor.app.settings.reduced_motion = calm
    visitor.app.save_settings()
    a_turn(visitor)
    visitor.key("space")
    visitor.watch(0.1)
    places = set()
    for _ in range(10):
        visitor.wait(0.025)
        places.add(tuple(blit.corner for blit in visitor.stage.frame.blits))

    assert (len(places) == 1) == calm


@pytest.mark.parametrize(("speed", "busy"), [(100, True), (200, False)])
def test_animation_speed(visitor, speed, busy):
    visitor.app.settings.animation_speed = speed
    visitor.app.save_settings()
    a_turn(visitor)
    visitor.key("space")
    visitor.watch(0.4)

    assert visitor.stage.scene.is_busy == busy


def test_golems_breathe_only_while_somebody_is_there(visitor):
    a_turn(visitor)
    assert any(visitor.wait(0.2) for _ in range(8))

    visitor.wait(ATTENTION)
    assert visitor.stage.idle_for == float("inf")
    visitor.point_at((600, 300))
    assert visitor.stage.idle_for < 1


def test_a_turn_is_heard(visitor, heard):
    a_tumble(visitor, (1, 2), mat=attack_of(2) | {(5, 2): "G", (6, 2): "H"}, grumbles=5)
    visitor.click("way/0")
    visitor.drag("slot/0", at(4, 4))

    assert heard == ["turn", "grumble", "heart", "attack", "lift", "tile"]


def test_writing_scratches_and_the_last_ten_seconds_tick(visitor, heard):
    a_writer(visitor)
    visitor.type("b")
    visitor.stage.update(285)
    for _ in range(40):
        visitor.stage.update(0.5)

    assert heard == ["pencil", *["tick"] * 10, "bell"]


def test_answers_turn_and_snap_and_ding_unless_sound_is_muted(visitor, heard):
    a_judging(visitor, "bear", "bear", "bat", "bee")
    reveal = ["card", "card", "tile", "card", "card", "ding"]
    assert heard == reveal

    visitor.click("menu", "muted", "back", "next")
    assert heard == reveal
