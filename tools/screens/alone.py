"""Gruble for one."""

from datetime import date, timedelta
from unittest import mock

from game.engine.gruble.moves import Finish, Write
from game.storage.gruble_days import FirstSheet, SheetDaysFile
from game.ui.gruble.alone.scene import AloneScene
from tools.screens.registry import screen
from tools.visitor import Visitor

_DAY = date(2027, 3, 14)


def _through(visitor: Visitor, *clicks: str, hand_in: bool = False, then: str = "") -> None:
    file = SheetDaysFile(visitor.app.saves.home)
    earlier = {_DAY - timedelta(ago): FirstSheet((ago % 3 + 1,) * 20 + (0,) * 5) for ago in (1, 2, 3, 5)}
    file.values.days[visitor.app.language] = earlier
    file.save()
    with mock.patch("game.session.days.today", return_value=_DAY), mock.patch("secrets.randbits", return_value=7):
        visitor.click("play/gruble", "alone", *clicks)
        if hand_in:
            _hand_in(visitor)
        if then:
            visitor.click(then)


def _hand_in(visitor: Visitor) -> None:
    """With some of each level's words, and one that is wrong."""
    scene = visitor.stage.scene
    assert isinstance(scene, AloneScene)
    state = scene.session.state
    for number, box in enumerate(state.boxes):
        scene.play(Write(0, *box, "Qwerty" if number == 7 else state.answer(1 + number % 4, box)))
    scene.play(Finish(0))
    visitor.stage.redraw()
    visitor.settle()


@screen
def todays_sheet(visitor: Visitor) -> None:
    _through(visitor)


@screen
def todays_sheet_scored(visitor: Visitor) -> None:
    _through(visitor, "begin", "start", hand_in=True)


@screen
def todays_sheet_done(visitor: Visitor) -> None:
    _through(visitor, "begin", "start", hand_in=True, then="back")


@screen
def practice_sheet_scored(visitor: Visitor) -> None:
    _through(visitor, "practise", "start", hand_in=True)
