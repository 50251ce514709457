"""The time between two turns of the loop, and whether the computer slept in it."""

import time

_AWAKE = 5.0
"""The loop turns at least once a second, so after this many it cannot have been running."""


class Stopwatch:
    def __init__(self) -> None:
        self.last, self._last_of_day = time.perf_counter(), time.time()

    def lap(self) -> float | None:
        """Seconds since the last lap, or None if the computer has slept."""
        now, of_day = time.perf_counter(), time.time()
        seconds, by_the_day = now - self.last, of_day - self._last_of_day
        self.last, self._last_of_day = now, of_day
        # On Linux and macOS the steady clock sleeps too, and only the time of day tells.
        return None if max(seconds, by_the_day) > _AWAKE else seconds
