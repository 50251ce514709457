"""The ways in to the giants."""

from collections.abc import Mapping
from datetime import date, timedelta
from unittest import mock

from game.engine.grumblestone.powers import POWERS
from game.session.grumblestone.daily import DailyFight
from game.storage.grumblestone import GolemChair, grumblestone_set
from game.storage.grumblestone_progress import FirstTry, ProgressFile
from tools.sample_games import LONGEST_NAMES
from tools.screens.registry import screen
from tools.visitor import Visitor

_DAY = date(2027, 3, 14)


def _through(visitor: Visitor, door: str, toppled: int = 0, golems: int = 3, days: Mapping[int, int] = {}) -> None:
    """`days` has the stars of the first tries, by how many days ago they were."""
    file, giants = ProgressFile(visitor.app.saves.home), list(grumblestone_set()["giants"])
    for height, giant in enumerate(giants[:toppled]):
        file.values.stars[giant] = {golem: 3 - (height + n) % 3 for n, golem in enumerate(list(POWERS)[:golems])}
    for ago, stars in days.items():
        fight = DailyFight.of(_DAY - timedelta(days=ago))
        file.values.days[fight.day] = FirstTry(fight.giant, fight.golem, stars, 9)
    file.save()
    with mock.patch("game.session.days.today", return_value=_DAY):
        visitor.click("play/grumblestone", "giants", f"door/{door}")


@screen
def giants_doors(visitor: Visitor) -> None:
    visitor.click("play/grumblestone", "giants")


@screen
def giants_setup(visitor: Visitor) -> None:
    _through(visitor, "any")
    visitor.click("giant/more")


@screen
def giants_setup_crowded(visitor: Visitor) -> None:
    golems = ("petrox", "quartz", "pyrite", "rockbottom")
    visitor.app.settings.grumblestone.giants.chairs = list(map(GolemChair, golems, LONGEST_NAMES))
    visitor.app.settings.grumblestone.own_set = "echo"
    _through(visitor, "any")
    visitor.click("giant/less", "giant/less")


@screen
def climb(visitor: Visitor) -> None:
    _through(visitor, "climb", toppled=2)


@screen
def climb_locked(visitor: Visitor) -> None:
    _through(visitor, "climb")
    visitor.click("ledge/thornhide")


@screen
def climb_summit(visitor: Visitor) -> None:
    _through(visitor, "climb", toppled=5)
    visitor.click("summit")


@screen
def climb_summit_crowded(visitor: Visitor) -> None:
    _through(visitor, "climb", toppled=5, golems=len(POWERS))
    visitor.click("summit")


@screen
def todays_giant(visitor: Visitor) -> None:
    _through(visitor, "today")


@screen
def todays_giant_won(visitor: Visitor) -> None:
    _through(visitor, "today", days={0: 2, 1: 3, 2: 1, 3: 0, 5: 2})


@screen
def giants_rules(visitor: Visitor) -> None:
    visitor.click("rules", "chapter/giants")


@screen
def echo_rules(visitor: Visitor) -> None:
    visitor.click("rules", "chapter/echo")
