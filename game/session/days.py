"""What today's giant and today's sheet share: the date, and a streak."""

from collections.abc import Callable
from datetime import date, timedelta

_DAY = timedelta(days=1)


def today() -> date:
    return date.today()


def streak_until(day: date, counts: Callable[[date], bool], *, is_decided: bool) -> int:
    """Days in a row that count, up to this one. While it is undecided, up to the day before."""
    last, streak = day if is_decided else day - _DAY, 0
    while counts(last - streak * _DAY):
        streak += 1
    return streak
