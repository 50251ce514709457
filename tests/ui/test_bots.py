"""Computer players at both tables."""

import weakref

import pygame
import pytest

from game.bots.grumblestone.arena import Entrant, Series
from game.bots.grumblestone.review import as_chosen
from game.bots.memory import remembered
from game.engine.grumblestone.events import Crumbled
from game.session.bot_worker import BotWorker
from game.storage.grumblestone import grumblestone_set
from tests.support import gruble
from tests.support.grumblestone import ATTACK, Golem, a_record
from tests.support.tables import DEAL, a_shop, move_count


class Pensive(BotWorker):
    """Never makes up its mind."""

    stopped = False

    def answer(self, question):
        return None

    def stop(self):
        self.stopped = True


def a_bots_turn(visitor):
    record = a_record(Golem(mat={(2, 2): ATTACK}, grumbles=12), Golem(), moves=[DEAL])
    record["seats"][0]["bot"] = "normal"
    record["components"]["perpetuals"] = {"attack": [], "shield": []}
    worker, visitor.app.worker = visitor.app.worker, Pensive()
    session = visitor.open(record)
    visitor.app.worker = session.worker = worker
    return session


def watch(visitor, session):
    """Every different thing that the screen says, and how many tenths of a second it takes."""
    said, tenths = set(), 0
    while session.bot_to_act or visitor.stage.scene.is_busy:
        visitor.wait(0.1)
        said |= set(visitor.words.split("\n"))
        tenths += 1
    return said, tenths


def test_a_bots_turn_is_shown_step_by_step_and_then_it_is_the_persons(visitor):
    session = a_bots_turn(visitor)

    said, _ = watch(visitor, session)

    assert {f"Amber {does}" for does in ("rolls…", "places the dice.", "buys a tile.", "ends the turn.")} <= said
    assert visitor.can("roll")


def test_a_kept_picture_is_the_one_that_would_be_drawn_afresh(visitor):
    session, surface = a_bots_turn(visitor), visitor.app.window.surface

    while session.bot_to_act:
        visitor.watch(0.6)
        kept = pygame.image.tobytes(surface, "RGB")
        visitor.stage.expose()
        visitor.stage.paint(surface)
        assert pygame.image.tobytes(surface, "RGB") == kept


def test_all_through_a_fight_the_kept_parts_are_those_that_would_be_drawn_afresh(visitor):
    """Blows, a freeze and a crumbling move the parts that otherwise keep still."""
    match = Series(grumblestone_set(), [Entrant("normal")] * 4, 1).play(0)
    felling = next(n for n, step in enumerate(match.steps) if any(isinstance(e, Crumbled) for e in step.events))
    record, played = match.to_record(), [as_chosen(step.move) for step in match.steps]
    seats = [{**seat, "bot": "normal"} for seat in record["seats"]]
    visitor.app.worker = Pensive()
    session = visitor.open({**record, "seats": seats, "moves": record["moves"][: felling - 10]})
    session.worker.answer = lambda _request: played[len(session.match.steps)]

    while len(session.match.steps) < felling + 2:
        visitor.stage.update(0.1)
        visitor.stage.update(0.1)
        kept = visitor.stage.frame
        visitor.stage.expose()
        afresh = visitor.stage.frame
        assert [blit[1:] for blit in kept.blits] == [blit[1:] for blit in afresh.blits]
        assert [text[:3] for text in kept.written] == [text[:3] for text in afresh.written]
        assert [(n.id, n.tip, n.refusal) for n in kept.nodes.values()] == [
            (n.id, n.tip, n.refusal) for n in afresh.nodes.values()
        ]


def test_with_no_time_to_draw_a_change_is_spread_over_frames_and_ends_as_the_same_picture(visitor):
    a_shop(visitor, rivals=3)
    visitor.stage.drawing_time, surface, pictures = 0, visitor.app.window.surface, []

    visitor.key("space")
    for _ in range(200):
        visitor.wait(0)
        pictures.append(tuple(visitor.stage.frame.blits))
    spread = pygame.image.tobytes(surface, "RGB")
    visitor.stage.expose()
    visitor.wait(0)

    assert len(set(pictures)) > 3
    assert pygame.image.tobytes(surface, "RGB") == spread


def test_no_frame_of_a_bots_turn_outlives_its_use(visitor):
    session, frames = a_bots_turn(visitor), weakref.WeakSet()

    while session.bot_to_act:
        visitor.wait(0.1)
        frames.add(visitor.stage.frame)
        assert len(frames) == 1


def test_what_was_worked_out_for_a_game_is_forgotten_as_it_is_left(visitor):
    worked_out = remembered(8)(lambda _position: object())
    a_bots_turn(visitor)
    first = worked_out(1)
    assert worked_out(1) is first

    visitor.app.show_menu()

    assert worked_out(1) is not first


def test_faster_shortens_a_bots_turn_and_is_remembered(start):
    visitor = start()
    _, usual = watch(visitor, a_bots_turn(visitor))
    session = a_bots_turn(visitor)

    visitor.tap("pace")

    assert watch(visitor, session)[1] < 0.55 * usual
    assert start().app.settings.fast_bots


def test_while_a_bot_thinks_the_table_says_so_and_nobody_else_can_play_its_turn(visitor):
    visitor.app.worker = Pensive()
    session = a_bots_turn(visitor)

    visitor.key("space", "ctrl+z")
    visitor.click("watched/mat", "perpetual/shield")

    assert move_count(session) == 1
    assert "Amber is thinking…" in visitor.words
    assert visitor.nodes["perpetual/shield"].refusal == "It is the computer's turn."
    visitor.click("menu")
    assert "concede" not in visitor.nodes


@pytest.mark.parametrize("leave", [lambda visitor: visitor.click("menu", "leave"), lambda visitor: visitor.app.quit()])
def test_leaving_stops_the_thinking(visitor, leave):
    visitor.app.worker = Pensive()
    a_bots_turn(visitor)

    leave(visitor)

    assert visitor.app.worker.stopped


def test_a_bot_takes_over_a_seat_in_mid_turn(visitor):
    session = a_shop(visitor)

    visitor.click("menu", "seats", "seat/0/hard", "close")
    watch(visitor, session)

    assert (session.state.turn, session.match.to_record()["seats"][0]["bot"]) == (1, "hard")


def test_one_person_plays_grumblestone_alone_from_the_menu(visitor):
    visitor.click("play/grumblestone", "level/1/more", "head_start", "start")
    session = visitor.stage.scene.session

    for _ in range(600):
        if "rematch" not in visitor.nodes:
            visitor.key("space")
            visitor.settle()

    assert session.names[session.state.winners[0]] == "Sir Frostbite IV"
    assert session.state.options.head_start == (0, 1)


def test_one_person_plays_gruble_alone_from_the_menu(visitor):
    visitor.click("play/gruble", "level/1/less", "start")
    session = visitor.stage.scene.session
    while session.state.phase != "write":
        live = [
            name
            for name in visitor.nodes
            if name.startswith(("die/", "letter/", "deck", "card/")) and visitor.can(name)
        ]
        visitor.click(*live[:1])
        visitor.settle()

    visitor.click("start", "finish", "answer/finish", "start", "skip")

    assert "Computer 2 wins!" in visitor.words


@pytest.mark.parametrize(("seat", "warned"), [({"bot": "easy"}, True), ({}, False)])
def test_before_a_category_is_made_up_the_table_is_told_that_the_computer_will_leave_it_blank(visitor, seat, warned):
    visitor.open(
        gruble.a_record([{}, seat], moves=[{"do": "roll", "die": 0, "face": "A"}, {"do": "draw", "card": "_"}])
    )

    assert ("leaves its column blank" in visitor.words) is warned


def test_tapping_space_to_hurry_the_computer_does_not_play_the_persons_turn(visitor):
    session = a_bots_turn(visitor)

    for _ in range(30):
        visitor.wait(0.25)
        visitor.key("space")
    assert (session.state.turn, session.state.phase) == (1, "roll")

    visitor.wait(1)
    visitor.key("space")
    assert session.state.phase == "tumble"
