"""A countdown for each seat."""

import math
from collections.abc import Iterable, Sequence


class Clock:
    def __init__(self, allowed: Sequence[int | None], noted: Sequence[float | None] | None) -> None:
        """`allowed` is each seat's full time, or None for no limit. `noted` is what a save says is left."""
        self.running = False
        noted = noted if noted and len(noted) == len(allowed) else allowed
        self.time_left: list[float | None] = [
            left if full is not None and left is not None and 0 <= left <= full else full
            for left, full in zip(noted, allowed, strict=True)
        ]
        self.overdue: dict[int, float] = {}
        """For each seat whose time is up, the seconds since then."""

    def run(self, seconds: float, seats: Iterable[int]) -> list[int]:
        """Returns the seats whose time has just run out."""
        timed_out = []
        for seat in seats if self.running else ():
            if (left := self.time_left[seat]) is None:
                continue
            self.time_left[seat] = max(0.0, left - seconds)
            if seconds >= left:
                timed_out += [seat] * (seat not in self.overdue)
                self.overdue[seat] = self.overdue.get(seat, 0) + seconds - left
        return timed_out

    @property
    def whole_seconds(self) -> list[float | None]:
        return [left and math.ceil(left) for left in self.time_left]

    def stop_early(self, seat: int) -> None:
        self.time_left[seat], self.overdue[seat] = 0, 0
