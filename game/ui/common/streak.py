"""What today's giant and today's sheet both show: a streak, and the last week."""

from collections.abc import Iterator
from datetime import date, timedelta

from game.language import ngettext
from game.ui.kit.geometry import Box

_WEEK = 7


def streak_text(days: int) -> str:
    return ngettext("Streak: {count} day", "Streak: {count} days", days).format(count=days)


def week_until(day: date, box: Box) -> Iterator[tuple[date, Box]]:
    for ago, place in enumerate(reversed(box.columns(_WEEK, 6))):
        yield day - timedelta(days=ago), place
