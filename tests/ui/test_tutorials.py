"""The tutorials, played by doing only what the hand points at, and what a lesson or a hint may not hide."""

from functools import partial

import pytest

from game.bots.grumblestone.advice import Adviser
from game.engine.grumblestone.moves import Assign, End, Place, Reroll
from game.language import LANGUAGES, _
from game.storage.paths import assets
from game.storage.records import read_match
from game.storage.rulings import RulingsFile
from game.ui.common.guide import Guide
from game.ui.grumblestone.analysis.reasons import reason
from game.ui.grumblestone.animation.bot_moves import control_for
from game.ui.grumblestone.foresight.dice import best_way, better_faces, ways_of
from game.ui.grumblestone.layout import GRID
from game.ui.grumblestone.table import GolemTable
from tests.support.tables import at, lay, move_count
from tools.sample_games import LONGEST_NAMES, fight_until


@pytest.fixture(params=[(tongue, size) for tongue in LANGUAGES for size in (100, 150)], ids=str)
def every_text(visitor, request):
    tongue, visitor.app.settings.text_size = request.param
    visitor.app.choose_language(tongue)


def check_the_note(visitor, note, target, *spots):
    hearts = [node.box for node in visitor.nodes.values() if node.id.endswith("/hearts")]
    in_view = [*hearts, *spots, *([visitor.nodes[target].box] if target else [])]
    assert len(hearts) > 1
    assert not (target and "Follow the tutorial" in visitor.nodes[target].refusal)
    assert [box for box in in_view if box.overlap(visitor.nodes[note].box)] == []
    assert [text.text for text in visitor.stage.frame.written if text.cut] == []


def follow(visitor, act, check=None):
    """Returns what the tutorial said."""
    scene, said = visitor.stage.scene, []
    for _step in range(200):
        lesson = scene.guide.lesson
        if lesson is None or visitor.stage.scene is not scene:
            return said
        said += [lesson.text] * (lesson.text not in said)
        assert lesson.text in visitor.words or lesson.done()
        assert not lesson.target or lesson.target in visitor.nodes or lesson.done()
        if check and lesson.text in visitor.words:
            check(visitor, "guide", lesson.target, *lesson.spots)
        if lesson.done is None:
            visitor.click("guide/next")
        elif lesson.target and not lesson.done():
            act(lesson.target)
        visitor.settle()
    raise AssertionError(f"stuck at {lesson.text}")


def do_as_told(visitor, target):
    session = visitor.stage.scene.session
    if isinstance(session.scripted, Place):
        lay(visitor, session, session.scripted)
    else:
        visitor.click(target)


def texts_that_wait(scene):
    """The others are shown while the computer plays."""
    return [lesson.text for lesson in scene.lessons() if lesson.target or not lesson.done]


@pytest.mark.usefixtures("every_text")
def test_grumblestone_is_taught_to_the_end(visitor):
    visitor.app.settings.fast_play = visitor.app.settings.language == "nb"  # So that both paces are played.
    visitor.click("teach/grumblestone")
    scene = visitor.stage.scene
    session = scene.session

    said = follow(visitor, partial(do_as_told, visitor), check_the_note)

    assert said == texts_that_wait(scene)
    assert session.match.summary()["winners"] == [0]
    assert _("King of the Mountains") in visitor.words
    assert visitor.app.saves.finished() == visitor.app.saves.unfinished() == []
    visitor.click("play")
    assert visitor.stage.scene.session.bots == [None, "easy"]


def test_the_lessons_give_the_true_figures_and_the_teacher_wastes_nothing():
    match = read_match(assets() / "tutorials" / "grumblestone.json")
    turns = [(state, step.move) for state, step in zip(match.positions, match.steps, strict=False)]
    teachers = [(state, move) for state, move in turns if state.turn == 1]

    assert [len(better_faces(state, move.die)) for state, move in turns if isinstance(move, Reroll)] == [3]
    assert all(move == best_way(ways_of(state)).move for state, move in turns if isinstance(move, Assign))
    assert [match.rules.legal_moves(state) for state, move in teachers if isinstance(move, End)] == [[End()]] * 2


@pytest.mark.usefixtures("every_text")
def test_a_first_giant_is_taught_to_the_end(visitor):
    visitor.app.teach("grumblestone", "giant")
    visitor.settle()
    scene = visitor.stage.scene

    said = follow(visitor, partial(do_as_told, visitor), check_the_note)

    assert said == texts_that_wait(scene)
    assert _("The giant is toppled!") in visitor.words
    assert visitor.app.saves.finished() == visitor.app.saves.unfinished() == []


def test_the_giants_lessons_give_the_true_figures():
    states = read_match(assets() / "tutorials" / "giant.json").positions
    blows = [state.giant.blow(state.active.shields) for state in states[3:5]]

    assert [(blow.attack, blow.damage) for blow in blows] == [(6, 5), (2, 1)]
    assert [(state.haul.attack, state.giant.threat.shields) for state in (states[3], states[8])] == [(3, 0), (6, 1)]
    assert [state.giant.hearts for state in (states[1], states[10], states[-1])] == [10, 5, 0]
    assert (states[10].giant.rage, len(states[10].giant.laid)) == (1, 2)


@pytest.mark.usefixtures("every_text")
def test_the_lessons_of_the_computers_turns_hide_no_hearts(visitor):
    visitor.click("teach/grumblestone")
    scene = visitor.stage.scene
    for lesson in [lesson for lesson in scene.lessons() if lesson.text not in texts_that_wait(scene)]:
        scene.guide = Guide(lambda lesson=lesson: [lesson], print)
        visitor.stage.redraw()
        visitor.wait(0)
        assert lesson.text in visitor.words
        check_the_note(visitor, "guide", "", GRID)


@pytest.mark.usefixtures("every_text")
@pytest.mark.parametrize("phase", ["tumble", "rumble", "grumble"])
def test_the_longest_hint_hides_no_hearts_and_not_its_move(visitor, phase):
    record = fight_until("grumblestone-midgame", lambda state: state.phase == phase and state.round > 7, LONGEST_NAMES)
    session = visitor.open(record)
    table = GolemTable(session.state, session.names, session.bots, print)
    move = max(session.match.rules.legal_moves(session.state), key=lambda move: len(reason(table, (move,))))
    plan = Adviser(session.state.turn).plan(session.state, move)
    session.hint = lambda: plan

    visitor.click("hint")

    target = control_for(table, move) or f"slot/{session.state.market.index(move.tile)}"
    read = visitor.words
    check_the_note(visitor, "hint/note", target, GRID)
    while visitor.can("hint/more"):
        visitor.click("hint/more")
        read += visitor.words
    assert all(line in read for line in reason(table, plan).split("\n"))


@pytest.mark.parametrize(("tongue", "words"), [("en", "bear moose snake banana"), ("nb", "bjørn mus sau banan")])
def test_gruble_is_taught_to_the_end_and_the_learner_does_not_lose(visitor, home, tongue, words):
    to_type = iter(words.split())
    visitor.app.choose_language(tongue)
    visitor.click("teach/gruble")
    scene = visitor.stage.scene

    def act(target):
        if target.startswith("box/"):
            visitor.type(next(to_type))
            visitor.key("return")
        else:
            visitor.click(target if visitor.can(target) else "next", *["answer/finish"] * (target == "finish"))

    said = follow(visitor, act)

    assert said == texts_that_wait(scene)
    assert scene.session.is_over
    assert scene.session.state.judgements[:3] == (((0, 1),), ((0,), (1,)), ((0,),))
    assert 0 in scene.session.match.summary()["winners"]
    assert RulingsFile(home).values.rulings == []


def test_the_tutorial_keeps_other_controls_and_other_moves_back(visitor):
    visitor.click("teach/grumblestone", "roll")
    session = visitor.stage.scene.session
    assert move_count(session) == 1

    visitor.click(*["guide/next"] * 3, "roll", "way/1", "way/0", "guide/next", "end")
    visitor.drag("slot/0", at(5, 3))

    assert move_count(session) == 3
    assert "lay it on the lit cells" in visitor.words


@pytest.mark.parametrize("game", ["grumblestone", "gruble"])
def test_a_tutorial_can_be_left_and_started_again(visitor, game):
    visitor.click(f"teach/{game}", "guide/next", "guide/leave", "learn", f"teach/{game}")

    assert "Tutorial 1 of" in visitor.words


def test_the_tutorials_are_offered_until_they_are_declined(start):
    assert "teach/gruble" in start().nodes
    start().click("teach/no")

    assert "teach/gruble" not in start().nodes
