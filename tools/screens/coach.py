"""GrumbleStone's coach: the tutor, luck and skill, the puzzles and the hall's chart."""

from collections.abc import Sequence

from game.bots.grumblestone.sure_wins import sure_win
from game.engine.grumblestone.moves import Place
from game.session.grumblestone.notebook import Notebook
from game.storage.grumblestone_puzzles import puzzle_book
from game.ui.grumblestone.analysis.costs import CostsDialog
from game.ui.grumblestone.puzzles.table import PuzzleTable
from game.ui.grumblestone.replay import GrumbleStoneReplay
from game.ui.grumblestone.scene import GrumbleStoneScene
from tools.sample_games import LONGEST_NAMES, NAMES, example
from tools.screens.grumblestone import replay, shop
from tools.screens.menu import hall_of_fame
from tools.screens.registry import screen
from tools.visitor import Visitor


def _at_the_worst_slip(visitor: Visitor, name: str, names: Sequence[str] = NAMES) -> GrumbleStoneReplay:
    """Of a tile that was laid, where there is one."""
    scene = replay(visitor, example(name, names))
    review, steps = scene.review, scene.session.match.steps
    scene.go_to(max(review.slips, key=lambda at: (isinstance(steps[at].move, Place), review.better[at].gain)))
    visitor.settle()
    return scene


@screen
def coach_tutor_switches(visitor: Visitor) -> None:
    shop(visitor, LONGEST_NAMES).seat_bot(2, "easy")
    visitor.click("menu", "tutor", "tutor/0")


@screen
def coach_tutor(visitor: Visitor) -> None:
    past = _at_the_worst_slip(visitor, "grumblestone-full-mat")
    visitor.click("play-on")
    table = visitor.stage.scene
    assert isinstance(table, GrumbleStoneScene)
    table.session.switch_tutor(table.session.state.turn)
    table.play(past.session.match.steps[past.position].move)
    visitor.settle()


@screen
def coach_slip(visitor: Visitor) -> None:
    _at_the_worst_slip(visitor, "grumblestone-full-mat")


@screen
def coach_comparison_against_a_giant(visitor: Visitor) -> None:
    scene = replay(visitor, example("giant-alone", LONGEST_NAMES))
    scene.go_to(max(scene.review.better, key=lambda at: scene.review.better[at].gain))
    visitor.settle()
    visitor.click(*["slip/show"] * visitor.can("slip/show"), "compare")


@screen
def coach_slip_verdict(visitor: Visitor) -> None:
    past = _at_the_worst_slip(visitor, "grumblestone-full-mat")
    visitor.click("slip/try")
    _puzzle_table(visitor).play(past.session.match.steps[past.position].move)
    visitor.settle()


@screen
def coach_luck_and_skill(visitor: Visitor) -> None:
    replay(visitor, example("grumblestone-full-mat"))
    visitor.click("accounts")


@screen
def coach_luck_and_skill_crowded(visitor: Visitor) -> None:
    record = example("grumblestone-midgame", LONGEST_NAMES)
    replay(visitor, {**record, "moves": record["moves"] + [{"do": "concede"}] * 3})
    visitor.click("accounts")


@screen
def coach_costs(visitor: Visitor) -> None:
    hall_of_fame(visitor)
    visitor.click("costs")
    chart = visitor.stage.scene
    assert isinstance(chart, CostsDialog)
    while not chart.history.is_done:
        visitor.stage.update(0)
    visitor.wait(0)


@screen
def coach_puzzles(visitor: Visitor) -> None:
    notebook = Notebook(visitor.app.saves.home)
    for puzzle in puzzle_book().puzzles[:15:2]:
        notebook.solve(puzzle.id)
    visitor.click("learn", "puzzles")


@screen
def coach_puzzle(visitor: Visitor) -> None:
    visitor.click("learn", "puzzles", "puzzle/44", "hint")


@screen
def coach_puzzle_solved(visitor: Visitor) -> None:
    visitor.click("learn", "puzzles", "puzzle/next")
    table = _puzzle_table(visitor)
    while win := sure_win(table.session.state):
        table.play(win[0])
        visitor.settle()


def _puzzle_table(visitor: Visitor) -> PuzzleTable:
    table = visitor.stage.scene
    assert isinstance(table, PuzzleTable)
    return table
