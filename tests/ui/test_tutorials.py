"""Both tutorials, played by doing only what the hand points at."""

import pytest

from game.engine.grumblestone.moves import Place
from game.storage.rulings import RulingsFile
from tests.support.tables import at, lay, move_count


def follow(visitor, act):
    """Returns what the tutorial said."""
    scene, said = visitor.stage.scene, []
    for _ in range(200):
        lesson = scene.coach.lesson
        if lesson is None or visitor.stage.scene is not scene:
            return said
        said += [lesson.text] * (lesson.text not in said)
        assert lesson.text in visitor.words or lesson.done()
        assert not lesson.target or lesson.target in visitor.nodes or lesson.done()
        if lesson.done is None:
            visitor.click("coach/next")
        elif lesson.target and not lesson.done():
            act(lesson.target)
        visitor.settle()
    raise AssertionError(f"stuck at {lesson.text}")


def texts_that_wait(scene):
    """The others are shown while the computer plays."""
    return [lesson.text for lesson in scene.lessons() if lesson.target or not lesson.done]


@pytest.mark.parametrize("fast_play", [False, True])
def test_grumblestone_is_taught_to_the_end(visitor, fast_play):
    visitor.app.settings.fast_play = fast_play
    visitor.click("teach/grumblestone")
    scene = visitor.stage.scene
    session = scene.session

    def act(target):
        if isinstance(session.scripted, Place):
            lay(visitor, session, session.scripted)
        else:
            visitor.click(target)

    said = follow(visitor, act)

    assert said == texts_that_wait(scene)
    assert session.match.summary()["winners"] == [0]
    assert "King of the Mountains" in visitor.words
    assert visitor.app.saves.finished() == visitor.app.saves.unfinished() == []
    visitor.click("play")
    assert "Who is playing GrumbleStone?" in visitor.words


@pytest.mark.parametrize(("tongue", "words"), [("en", ["bear", "moose"]), ("nb", ["bjørn", "mus"])])
def test_gruble_is_taught_to_the_end(visitor, home, tongue, words):
    visitor.app.choose_language(tongue)
    visitor.click("teach/gruble")
    scene = visitor.stage.scene

    def act(target):
        if target.startswith("box/"):
            visitor.type(words[int(target[4]) - 1])
            visitor.key("return")
        else:
            visitor.click(target if visitor.can(target) else "next", *["answer/finish"] * (target == "finish"))

    said = follow(visitor, act)

    assert said == texts_that_wait(scene)
    assert scene.session.is_over
    assert scene.session.state.judgements[:3] == (((0, 1),), ((0,), (1,)), ())
    assert RulingsFile(home).values.rulings == []


def test_the_tutorial_keeps_other_controls_and_other_moves_back(visitor):
    visitor.click("teach/grumblestone", "roll")
    session = visitor.stage.scene.session
    assert move_count(session) == 1

    visitor.click(*["coach/next"] * 3, "roll", "way/1", "way/0", "coach/next", "end")
    visitor.drag("slot/0", at(5, 3))

    assert move_count(session) == 3
    assert "lay it on the lit cells" in visitor.words


@pytest.mark.parametrize("game", ["grumblestone", "gruble"])
def test_a_tutorial_can_be_left_and_started_again(visitor, game):
    visitor.click(f"teach/{game}", "coach/next", "coach/leave", "learn", f"teach/{game}")

    assert "Tutorial 1 of" in visitor.words


def test_the_tutorials_are_offered_until_they_are_declined(start):
    assert "teach/gruble" in start().nodes
    start().click("teach/no")

    assert "teach/gruble" not in start().nodes
