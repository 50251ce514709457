"""A person keeps their seat through the computer's turns, may try any tile, and is told what happened meanwhile."""

from statistics import fmean

import pytest

from game.engine import Match
from game.engine.grumblestone import events as ev
from game.engine.grumblestone.moves import End
from game.ui.grumblestone.panels.recap import hearts_lost, since_last_turn
from game.ui.grumblestone.seats import seat_in_view
from game.ui.grumblestone.table import GIANT
from game.ui.kit.text.typeset import say
from tests.support.giant_tables import FIRE, ROLL, STRIKE, a_fight, said_while_busy
from tests.support.grumblestone import Golem, a_game, a_record, attack_of
from tests.support.tables import DEAL, a_shop, a_tumble, a_turn, at, lift, move_count
from tools.bench.waiting import waits
from tools.sample_games import example, giant_fight

ARMED = {(row, column): "A" for row in range(1, 7) for column in range(1, 7) if row == column}


def a_computers_turn(visitor, *, rivals=1, **mine):
    """The first seat is a person's, and has just ended a turn."""
    turn = [DEAL, {"do": "roll", "dice": [2, 5]}, {"do": "assign", "rows": [2], "columns": [5]}]
    record = a_record(Golem(**mine), *[Golem(mat=ARMED, grumbles=3)] * rivals, moves=turn)
    for seat in record["seats"][1:]:
        seat["bot"] = "normal"
    session = visitor.open(record)
    visitor.stage.scene.play(End())
    visitor.watch(0.5)
    return session


def test_the_table_is_seen_from_the_next_living_person_or_else_follows_the_turn():
    state = a_game(rivals=[Golem(hearts=0), Golem(), Golem()]).state

    assert seat_in_view(state, ["easy", None, "easy", None]) == 3
    assert seat_in_view(state, ["easy", None, "easy", "easy"]) == 0
    assert seat_in_view(state, ["easy", None, "easy", "easy"], also=[1]) == 1


@pytest.mark.parametrize("rivals", [1, 3])
def test_nothing_changes_places_while_the_computer_plays(visitor, rivals):
    session, seen = a_computers_turn(visitor, rivals=rivals, hearts=20), set()

    while session.bot_to_act or visitor.stage.scene.is_busy:
        seen.add((visitor.nodes["hero"].tip, *(visitor.nodes[f"rival/{seat + 1}"].box for seat in range(rivals))))
        assert not visitor.can("perpetual/shield")
        visitor.stage.update(0.1)
        visitor.wait(0.1)

    assert [tip for tip, *_boxes in seen] == ["Amber plays Amber."]


def test_a_person_who_is_felled_sees_it_from_their_own_seat(visitor):
    a_computers_turn(visitor, hearts=1)

    while "hero" in visitor.nodes:
        assert visitor.nodes["hero"].tip == "Amber plays Amber."
        visitor.stage.update(0.1)
        visitor.wait(0.1)

    assert "rematch" in visitor.nodes


def test_the_computer_waits_while_a_tile_is_tried_on_the_persons_mat(visitor):
    session = a_computers_turn(visitor, mat={(4, 4): "S"})
    lift(visitor, session, "sword", at(4, 4))
    visitor.release()
    moves = move_count(session)

    visitor.watch(1)
    visitor.key("space", "b")
    assert say("Covers {shield}") in visitor.words
    assert (move_count(session), session.state.turn) == (moves, 1)
    visitor.key("escape")
    visitor.watch(1)

    assert move_count(session) > moves


@pytest.mark.parametrize(("table", "grumbles"), [(a_turn, 9), (a_tumble, 9), (a_shop, 1)])
def test_a_tile_can_be_tried_in_any_phase_and_whatever_it_costs_but_not_bought(visitor, table, grumbles):
    session = table(visitor, grumbles=grumbles)
    before = session.state

    visitor.drag("slot/4", at(3, 3))
    assert "It fits." in visitor.words
    visitor.key("r", "space", "b")
    visitor.click("lay", "pit")
    visitor.drag("parked/0", "pit")

    assert session.state == before
    assert "parked/0" not in visitor.nodes


def test_a_turn_opens_with_the_hearts_lost_and_the_tiles_laid_since_the_last(visitor):
    session = a_computers_turn(visitor)
    while session.bot_to_act:
        visitor.settle()
    visitor.settle()

    lost = 10 - session.state.active.hearts
    assert say(f"Took {lost}{{heart}} from you") in visitor.words
    assert say(f"Meanwhile: −{lost}{{heart}}") in visitor.words
    assert "Frostbite rolled" in visitor.nodes["deeds/1"].tip


@pytest.mark.parametrize(
    "record",
    [
        example("grumblestone-midgame"),
        example("grumblestone-landslide"),
        giant_fight("g", "greed", ["amber", "petrox"]),
    ],
    ids=["four", "landslide", "giant"],
)
def test_the_recap_accounts_for_every_heart_and_tile_between_two_turns(record):
    match, events, left = Match.from_record(record), [], {}
    for before, step in zip(match.positions, match.steps, strict=False):
        events += step.events
        left[before.turn] = before, len(events) - len(step.events)
        state = step.state
        if isinstance(step.move, End) and not state.ending and state.turn in left:
            then, told = left[state.turn]
            deeds = since_last_turn(events, state.turn)
            healed = sum(e.hearts for e in events[told:] if isinstance(e, ev.Healed) and e.seat == state.turn)
            lost = sum(hearts_lost(done, state.turn) for done in deeds.values())
            laid = sum(isinstance(event, ev.Placed) for done in deeds.values() for event in done)

            assert then.active.hearts + healed - lost == state.active.hearts
            assert laid == sum(
                len(now.laid) - len(was.laid) for was, now in zip(then.players, state.players, strict=True)
            )
            assert (GIANT in deeds) == bool(state.giant)
    assert len(left) > 1


@pytest.mark.parametrize(("swords", "opening"), [(0, "A turn in three steps"), (2, "Took 2{heart} from you")])
def test_a_first_turn_opens_with_a_blow_that_came_before_it(visitor, swords, opening):
    blow = [{"do": "attack", "target": 1}] * bool(swords)
    moves = [DEAL, {"do": "roll", "dice": [1, 2]}, {"do": "assign", "rows": [1], "columns": [2]}, *blow]
    visitor.open(a_record(Golem(mat=attack_of(swords)), Golem(), moves=[*moves, {"do": "end", "drawn": []}]))
    visitor.settle()

    assert say(opening) in visitor.words


def test_a_giants_turn_is_told_beside_the_mat_as_it_happens(visitor):
    a_fight(visitor, ROLL, FIRE, STRIKE)

    visitor.tap("end")
    said = said_while_busy(visitor)

    assert {"Crag's turn", say("Took 2{heart} from you")} <= said
    assert "A turn in three steps" not in said


def test_a_round_against_one_computer_shows_for_at_most_six_seconds(visitor):
    record = example("grumblestone-full-mat")
    moves = [step.move for step in Match.from_record(record).steps]
    record["seats"][1]["bot"] = "normal"

    def as_recorded(*_asked):
        return moves[len(visitor.stage.scene.session.match.steps)]

    visitor.app.worker.answer = as_recorded

    assert fmean(waits(visitor, {**record, "moves": record["moves"][:1]}, as_recorded)) <= 6
