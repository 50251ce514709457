"""The tutor, the puzzles, luck and skill, and the hall's chart, as a player meets them."""

import pytest

from game.bots.grumblestone.advice import Course
from game.bots.grumblestone.review import Account
from game.bots.grumblestone.sure_wins import sure_win
from game.engine import Match
from game.engine.grumblestone.moves import Assign, Attack, End, Reroll
from game.session.grumblestone.costs import CostHistory, PlayedSeat
from game.session.grumblestone.notebook import Notebook
from game.storage.grumblestone_puzzles import puzzle_book
from game.ui.grumblestone.analysis.accounts import in_points
from game.ui.grumblestone.analysis.causes import turning_point_text
from game.ui.grumblestone.analysis.tutor import ask_if_sure
from game.ui.grumblestone.table import GolemTable
from tests.support.grumblestone import Golem, a_record, attack_of
from tests.support.sessions import a_session
from tests.support.tables import DEAL, last_move
from tools.sample_games import example
from tools.screens.coach import coach_costs
from tools.screens.grumblestone import replay

ROLL = {"do": "roll", "dice": [1, 2]}
KNOCKOUT, SLIP = Assign((1,), (2,)), Assign((2,), (1,))


def a_close_fight(*moves, seed=1):
    """The first seat can win with its roll, or else is likely to lose."""
    golems = Golem(mat=attack_of(5), hearts=2), Golem(mat=attack_of(5), hearts=5)
    return a_record(*golems, moves=[DEAL, ROLL, *moves], seed=seed)


def a_lost_fight():
    slip = {"do": "assign", "rows": [2], "columns": [1]}
    blow = {"do": "assign", "rows": [1], "columns": [2]}
    hit = [{"do": "attack", "target": seat} for seat in (0, 1)]
    return a_close_fight(slip, hit[1], {"do": "end", "drawn": []}, ROLL, blow, hit[0])


def play(visitor, move):
    visitor.stage.scene.play(move)
    visitor.wait(0)
    visitor.settle()


def with_a_tutor(visitor, seat=0):
    session = visitor.open(a_close_fight())
    visitor.click("menu", "tutor", f"tutor/{seat}")
    visitor.key("escape")
    return session


def test_the_tutor_is_off_until_it_is_asked_for(visitor):
    session = visitor.open(a_close_fight())

    play(visitor, SLIP)

    assert session.match.steps[2].move == SLIP


def test_the_tutor_keeps_to_its_own_seat(visitor):
    session = with_a_tutor(visitor, seat=1)

    play(visitor, SLIP)

    assert session.match.steps[2].move == SLIP


@pytest.mark.parametrize(
    ("plan", "label"), [((SLIP, End()), "Play the better one"), ((SLIP, Attack(1), End()), "Begin the better one")]
)
def test_the_tutor_says_if_it_plays_only_the_start_of_its_plan(visitor, plan, label):
    visitor.open(a_close_fight())

    ask_if_sure(visitor.stage, visitor.stage.scene.table, [Course(plan, 0.6), Course((KNOCKOUT,), 0.5)])
    visitor.settle()

    assert label in visitor.words


@pytest.mark.parametrize(("answer", "played"), [("think", []), ("mine", [SLIP]), ("better", [KNOCKOUT])])
def test_the_tutor_asks_before_a_slip_and_does_as_it_is_told(visitor, answer, played):
    session = with_a_tutor(visitor)

    play(visitor, SLIP)
    assert "Sure?" in visitor.words
    assert "A knockout: you win!" in visitor.words
    assert last_move(session) == ROLL
    visitor.click(f"answer/{answer}")

    assert [step.move for step in session.match.steps[2:3]] == played


def test_the_tutor_lets_a_good_move_pass(visitor):
    session = with_a_tutor(visitor)

    play(visitor, KNOCKOUT)

    assert session.state.winners == (0,)


def test_the_tutor_sees_no_future_dice(home):
    sessions = [a_session(home, a_close_fight(seed=seed)) for seed in range(4)]
    for session in sessions:
        session.switch_tutor(0)

    objections = [session.objection(Reroll(0)) for session in sessions]
    for session in sessions:
        session.play(Reroll(0))

    assert len({session.state.dice for session in sessions}) > 1
    assert objections[0]
    assert objections == objections[:1] * 4


def test_a_tutor_that_is_chosen_in_set_up_is_kept_with_the_game_and_its_rematch(start):
    visitor = start()
    visitor.click("play/grumblestone", "tutor", "tutor/0")
    visitor.key("escape")
    visitor.click("start", "roll")

    visitor = start()
    visitor.click("continue", "game/0")

    session = visitor.stage.scene.session
    assert len(session.notes.tutored) == 1
    assert session.rematch().notes.tutored == session.notes.tutored


@pytest.mark.parametrize(("move", "verdict"), [(KNOCKOUT, "Well found!"), (SLIP, "Not that one")])
def test_a_slip_is_a_puzzle_with_a_verdict_and_is_never_saved(visitor, move, verdict):
    scene = replay(visitor, a_lost_fight())
    visitor.click("accounts", "practise/0")

    play(visitor, move)
    assert verdict in visitor.words
    visitor.click("answer/leave")

    assert visitor.stage.scene is scene
    assert (len(visitor.app.saves.finished()), visitor.app.saves.unfinished()) == (1, [])


def test_a_mark_stays_when_it_is_opened_and_hides_its_answer_until_asked(visitor):
    def marks():
        return [node for node in visitor.nodes if node.startswith(("slip/", "turning/")) and node[-1].isdigit()]

    replay(visitor, a_lost_fight())
    visitor.settle()
    before = marks()

    visitor.click(before[-1])
    assert "Better: " not in visitor.words
    visitor.click("slip/show")
    assert "Better: 100%" in visitor.words
    visitor.click(*before)
    assert marks() == before


def test_a_mark_says_whose_slip_it_is(visitor):
    scene = replay(visitor, a_lost_fight())
    visitor.settle()

    tips = [node.tip for node in visitor.nodes.values() if node.id.startswith("slip/") and node.id[-1].isdigit()]

    assert [tip.partition("\n")[0] for tip in tips] == [scene.names[0]]


def test_a_turning_point_says_its_cause(visitor):
    scene = replay(visitor, a_lost_fight())
    match, review = scene.session.match, scene.review
    table = GolemTable(match.state, ["Ann", "Bo"], [None] * 2, print)

    texts = [turning_point_text(table, review, turn, match.steps) for turn in review.turning_points]

    assert texts[0].endswith("A slip did it. 1 damage got through.")


def test_rounded_parts_still_add_up():
    assert sum(in_points(Account(0.504, 0.104, 0.104, -0.096, 0.204, 0.18))) == 100


def solve(visitor):
    session = visitor.stage.scene.session
    while win := sure_win(session.state):
        play(visitor, win[0])


def test_a_solved_puzzle_is_remembered_and_is_no_saved_game(start, home):
    visitor = start()
    visitor.click("learn", "puzzles", "puzzle/next")
    solve(visitor)
    assert "You have solved 1 of 50." in visitor.words

    visitor = start()
    visitor.click("learn", "puzzles", "puzzle/next")

    assert "Puzzle 2:" in visitor.words
    assert visitor.app.saves.finished() == visitor.app.saves.unfinished() == []


def test_a_golem_that_goes_by_its_own_name_is_named_once(visitor):
    visitor.click("learn", "puzzles", "puzzle/20")
    lines = visitor.words.split("\n")

    assert {lines.count(name) for name in visitor.stage.scene.names} == {1}


def test_a_puzzle_allows_no_reroll_and_counts_only_without_the_hint(visitor, home):
    visitor.click("learn", "puzzles", "puzzle/20")
    session = visitor.stage.scene.session
    before = session.state
    visitor.click("die/0/reroll")
    assert session.state is before
    assert "no rerolls" in visitor.nodes["die/0/reroll"].refusal
    assert "preview" not in visitor.nodes
    play(visitor, End())
    assert "Not this time" in visitor.words

    visitor.click("answer/show")
    solve(visitor)

    assert "That is the way" in visitor.words
    assert Notebook(home).solved == set()


def test_closing_a_puzzles_verdict_does_not_bring_it_back(visitor):
    visitor.click("learn", "puzzles", "puzzle/next")
    solve(visitor)

    visitor.key("escape")
    visitor.settle()

    assert "Solved!" not in visitor.words


def test_the_puzzles_go_on_when_their_file_is_damaged_and_it_is_kept(visitor, home):
    home.mkdir(exist_ok=True)
    (home / "coach.json").write_text("{oops")

    visitor.click("learn", "puzzles")

    assert "could not be used" in visitor.words
    assert [path for path in home.glob("coach*") if path.read_text() == "{oops"]
    assert visitor.can("puzzle/next")


def test_a_puzzle_holds_its_own_set():
    book = puzzle_book()
    record = book.record(book.puzzles[0], ["Ann", "Bo"])

    assert Match.from_record(record).to_record()["components"] == book.components


def test_the_hall_charts_each_games_cost_and_keeps_it(visitor, home):
    coach_costs(visitor)
    history = visitor.stage.scene.history

    assert "On average: " in visitor.words
    assert Notebook(home).costs == {game.key: history.cost(game) for game in history.games}
    assert len([node for node in visitor.nodes if node.startswith("cost/")]) == len(history.games) > 1


def test_the_hall_and_the_replay_agree_on_the_cost(visitor, home):
    scene = replay(visitor, example("grumblestone-full-mat"))
    history = CostHistory(home, [game := PlayedSeat(scene.session.match, 1)])
    while not history.is_done:
        history.advance(scene.session.worker)

    assert history.cost(game) == round(100 * scene.review.cost_per_turn(1), 2)
