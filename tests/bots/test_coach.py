"""The coach's sums and searches."""

from itertools import product
from statistics import fmean

import pytest

from game.bots.grumblestone.advice import CHOOSING, Adviser
from game.bots.grumblestone.luck import examine
from game.bots.grumblestone.review import Source
from game.bots.grumblestone.search import after
from game.bots.grumblestone.styles import GolemBot
from game.bots.grumblestone.sure_wins import sure_win
from game.engine import Match
from game.engine.grumblestone.game import GRUMBLESTONE
from game.engine.grumblestone.mat import NUMBERS
from game.engine.grumblestone.moves import Assign, Attack, End, Nudge, Perpetual, Place, Reroll, Roll
from game.engine.grumblestone.state import Phase
from game.session.grumblestone.study import reviewed
from game.storage.grumblestone_puzzles import puzzle_book
from tests.support.grumblestone import WHOLE_MAT, Golem, a_game, a_shopper, attack_of
from tools.golems.puzzles import recipe_for
from tools.sample_games import example

BOOK = puzzle_book()


def luck_of(state, moves, source):
    """For the first seat, of each of these moves."""
    swings = [swing for move in moves for swing in examine(0, state, [move]).swings]
    return [swing.change[0] for swing in swings if swing.source is source]


def test_the_luck_of_all_rolls_averages_zero():
    lucks = luck_of(a_game(mat=attack_of(5)).state, map(Roll, product(NUMBERS, NUMBERS)), Source.DICE)

    assert fmean(lucks) == pytest.approx(0, abs=1e-9)
    assert lucks[1] > 0 > lucks[-1]


def test_the_luck_of_all_rerolls_averages_zero():
    state = a_game(dice=(4, 2), mat=attack_of(5)).state
    lucks = luck_of(state, [Reroll(0, face) for face in NUMBERS], Source.DICE)

    assert fmean(lucks) == pytest.approx(0, abs=1e-9)
    assert lucks[0] > 0


def test_the_luck_of_all_draws_averages_zero():
    state = a_shopper().play(Place("sword", ((1, 1),))).state

    assert fmean(luck_of(state, [End((tile,)) for tile in state.bag], Source.BAG)) == pytest.approx(0, abs=1e-9)


@pytest.mark.parametrize("name", ["grumblestone-full-mat", "giant-alone"])
def test_the_parts_lead_from_the_graphs_start_to_the_result(name):
    match = Match.from_record(example(name))
    review = reviewed(match)

    for seat in range(len(match.state.players)):
        account = review.account(seat)
        assert account.start == review.chances[min(review.chances)][seat]
        assert sum(account) == pytest.approx(int(seat in match.state.winners))
        assert account.own_choices < 0 != account.dice


def test_a_sure_win_may_take_a_perpetual_and_a_nudge():
    def win_with(grumbles):
        return sure_win(
            a_game(dice=(2, 2), mat=attack_of(4), hearts=3, grumbles=grumbles, rivals=[Golem(hearts=5)]).state
        )

    assert win_with(5) == (Perpetual("attack"), Nudge(0, -1), Assign((1,), (2,)), Attack(1))
    assert win_with(4) is None


def test_a_sure_win_may_fill_the_mat_with_two_tiles_if_they_can_be_paid_for():
    covered = [cell for cell in WHOLE_MAT if cell not in [(1, 1), (3, 3), (3, 4)]]

    assert {move.tile for move in sure_win(a_shopper(covered=covered, grumbles=8).state)} == {"sword", "pair"}
    assert sure_win(a_shopper(covered=covered, grumbles=7).state) is None


@pytest.mark.parametrize("name", ["grumblestone-full-mat", "giant-alone"])
def test_hints_keep_to_their_plan_and_are_never_faulted(name):
    """Each is asked for afresh, as at the table."""
    match = Match.from_record(example(name))
    rolled = [step.state for step in match.steps if isinstance(step.move, Roll) and step.state.phase is Phase.TUMBLE]

    for state in rolled[::3]:
        plan, seen = Adviser(state.turn).plan(state), [sorted(state.dice)]
        for move in plan:
            if isinstance(move, Reroll | End):
                break
            adviser = Adviser(state.turn)
            assert adviser.move(state) == move
            assert adviser.weigh(state, move).better is None
            state = after(state, move)
            if isinstance(move, Nudge):
                assert sorted(state.dice) not in seen
                seen.append(sorted(state.dice))
        assert isinstance(move, Reroll | End) or state.phase not in CHOOSING


@pytest.mark.parametrize("hearts", [5, 7, 10])
@pytest.mark.parametrize("second_thought", [Nudge(0, 1), Reroll(0)])
def test_hints_do_not_undo_a_nudge_even_if_the_expert_wavers(monkeypatch, second_thought, hearts):
    def waver(_bot, state, _seat):
        move, legal = Nudge(0, -1) if state.dice == (4, 2) else second_thought, GRUMBLESTONE.legal_moves(state)
        return move if move in legal else next(move for move in legal if isinstance(move, Assign | End))

    monkeypatch.setattr(GolemBot, "move", waver)

    assert second_thought not in Adviser(0).plan(a_game(dice=(4, 2), hearts=hearts).state)


def test_the_book_has_fifty_different_puzzles_with_the_easiest_first():
    grades = [puzzle.grade for puzzle in BOOK.puzzles]

    assert len({puzzle.id for puzzle in BOOK.puzzles}) == 50
    assert (grades, set(grades)) == (sorted(grades), {1, 2, 3, 4})


@pytest.mark.parametrize("puzzle", BOOK.puzzles, ids=lambda puzzle: puzzle.id)
def test_a_puzzle_has_its_grade_and_the_rules_agree_that_its_hints_win(puzzle):
    state = Match.from_record(BOOK.record(puzzle, puzzle.golems)).state
    assert recipe_for(state).grade == puzzle.grade

    for move in Adviser(puzzle.solver).plan(state):
        assert state.turn == puzzle.solver
        assert not GRUMBLESTONE.is_chance(move)
        state, _events = GRUMBLESTONE.apply(state, move)
    assert state.winners == (puzzle.solver,)
