import itertools

import pygame
import pytest

from game.engine import Match
from game.engine.grumblestone.game import GRUMBLESTONE
from game.engine.grumblestone.tally import tally
from game.ui.grumblestone.art.stone import outline
from game.ui.grumblestone.cues import cues
from game.ui.kit.text.typeset import say
from game.ui.kit.widgets import notices
from tests.support.examples import example
from tests.support.grumblestone import ATTACK, Golem, a_record
from tests.support.tables import DEAL, a_shop, a_tumble, a_turn, at, last_move, move_count
from tools.sample_games import fight_until

SWORDS = {(row, column): ATTACK for row in range(1, 7) for column in (1, 2)}


def test_with_one_rival_the_attack_plays_by_itself(visitor):
    session = a_tumble(visitor, mat={(2, 1): ATTACK})

    visitor.click("way/0")

    assert last_move(session) == {"do": "attack", "target": 1, "boost": False}
    assert say("Amber hit Frostbite for 1{attack}") in visitor.words


def test_each_rival_shows_the_damage_and_what_amber_gives_back(visitor):
    record = fight_until("grumblestone-knockout", lambda s: s.phase == "rumble" and s.can_boost and len(s.rivals) > 1)
    session = visitor.open(record)

    assert visitor.nodes["attack/1"].tip == say("Dad takes 4 damage. Amber strikes back for 2{heart}.")
    assert visitor.nodes["attack/2/boost"].tip == say("Grandpa takes 6 damage. The boost costs you 1{heart}.")
    losses = [line for line in visitor.words.split("\n") if line.startswith("you lose")]
    assert losses == [say("you lose {n}{heart}", n=n) for n in (2, 2 + 1, 1)]
    visitor.click("attack/2/boost")
    assert last_move(session) == {"do": "attack", "target": 2, "boost": True}


def test_a_rivals_own_panel_can_be_clicked_to_attack(visitor):
    session = a_tumble(visitor, mat=SWORDS, rivals=3)

    visitor.click("way/0", "rival/2/attack")

    assert last_move(session)["target"] == 2


@pytest.mark.parametrize(("rivals", "fast"), [(1, False), (3, True)])
def test_a_turn_with_no_purchase_takes_three_clicks(visitor, rivals, fast):
    visitor.app.settings.fast_play = fast
    session = a_turn(visitor, mat=SWORDS, rivals=rivals)

    while session.state.turn == 0:
        visitor.click(next(filter(visitor.can, ("roll", "way/0", "attack/1", "end"))))

    assert visitor.clicks == 3


def test_space_alone_plays_a_turn(visitor):
    session = a_turn(visitor, mat=SWORDS, rivals=2)

    for _ in range(4):
        visitor.key("space")
        visitor.settle()

    assert [step.move.name for step in session.match.steps] == ["deal", "roll", "assign", "attack", "end"]


def test_a_held_space_is_one_press(visitor):
    session = a_turn(visitor)

    for _ in range(10):
        visitor.post(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)
        visitor.settle()

    assert last_move(session)["do"] == "roll"


def test_undo_goes_back_to_the_roll_and_no_further(visitor):
    session = a_tumble(visitor, mat={(2, 1): ATTACK}, grumbles=5)
    rolled = session.state
    visitor.click("way/0")
    visitor.drag("slot/0", at(1, 1))

    visitor.click("undo")
    visitor.key("ctrl+z")

    assert session.state == rolled
    assert "last roll" in visitor.nodes["undo"].refusal
    assert "hit" not in visitor.words


def test_a_banner_marks_the_change_of_player(visitor):
    a_shop(visitor)

    visitor.tap("end")
    for _ in range(5):
        visitor.wait(0.1)

    assert {"Frostbite's turn", "Sir Frostbite IV, round 1"} <= set(visitor.words.split("\n"))


def test_every_players_figures_are_always_in_view(visitor):
    session = visitor.open(example("grumblestone-midgame"))

    for seat, panel in enumerate(("hero", "rival/1", "rival/2", "rival/3")):
        player = session.state.players[seat]
        for part in ("hearts", "shields", "grumbles"):
            box = visitor.nodes[f"{panel}/{part}"].box
            shown = [text.text for text in visitor.stage.frame.written if box.holds(text.box.centre)]
            assert shown == [str(getattr(player, part))]
        assert session.names[seat] in visitor.words.split("\n")
        assert f"power/{seat}" in visitor.nodes
        assert (f"{panel}/perpetual/0" in visitor.nodes) == bool(player.perpetuals)


def test_concede_asks_first(visitor):
    session = a_turn(visitor)
    before = move_count(session)

    visitor.click("menu", "concede", "answer/stay")
    assert move_count(session) == before
    visitor.click("menu", "concede", "answer/concede")

    assert last_move(session) == {"do": "concede"}
    assert "King of the Mountains" in visitor.words


@pytest.mark.parametrize(("answer", "landslide"), [("answer/yes", 26), ("answer/no", None), ("close", None)])
def test_the_landslide_is_offered_once_when_round_25_begins(visitor, answer, landslide):
    turn = [{"do": "roll", "dice": [1, 2]}, {"do": "assign", "rows": [1], "columns": [2]}, {"do": "end", "drawn": []}]
    session = visitor.open(a_record(Golem(), Golem(), moves=[DEAL, *turn * 48][:-1]))

    visitor.click("end", answer)

    assert session.state.options.landslide == landslide
    assert visitor.can("roll")


def test_the_score_sheet_gives_each_players_figures(visitor):
    session = visitor.open(example("grumblestone-knockout"))

    for seat, tallied in enumerate(tally(session.events, 3)):
        column = visitor.nodes[f"player/{seat}"].box
        shown = [text.text for text in visitor.stage.frame.written if column.holds(text.box.centre)]
        figures = (tallied.damage_dealt, tallied.damage_taken, tallied.blocked, tallied.healed, tallied.spent)
        assert shown[2:9] == [*map(str, figures), str(tallied.earned), str(tallied.placed)]
        assert shown[-1] == "Superpower"


@pytest.mark.parametrize("name", ["knockout", "full-mat", "landslide", "midgame"])
def test_the_shown_state_arrives_where_the_real_one_is(name):
    steps = Match.from_record(example(f"grumblestone-{name}")).steps

    for before, step in itertools.pairwise(steps):
        shown = [before.state, *(state for _event, state in GRUMBLESTONE.unfold(before.state, step.move))][-1]
        assert (shown.players, shown.market, shown.freeze) == (step.state.players, step.state.market, step.state.freeze)
        assert [cue.event for cue, _seconds in cues(before.state, [step], 0)] == list(step.events)


def test_a_ring_of_cells_has_an_outer_and_an_inner_outline():
    ring = [(row, column) for row in range(3) for column in range(3) if (row, column) != (1, 1)]

    assert sorted(map(sorted, outline(ring, 10, 1))) == [
        [(1, 1), (1, 29), (29, 1), (29, 29)],
        [(9, 9), (9, 21), (21, 9), (21, 21)],
    ]


@pytest.mark.parametrize("text_size", [100, 150])
def test_no_tooltip_covers_anybodys_hearts(visitor, text_size):
    visitor.app.settings.text_size = text_size
    visitor.app.save_settings()
    visitor.open(example("grumblestone-midgame"))
    frame = visitor.stage.frame
    hearts = [node.box for node in frame.nodes.values() if node.id.endswith("/hearts")]

    for node in frame.nodes.values():
        before = len(frame.written)
        notices.tooltip(frame, node)
        assert not any(text.box.overlap(heart) for text in frame.written[before:] for heart in hearts), node.id
