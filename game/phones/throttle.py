"""Keeps one noisy client from crowding out the others."""

import threading
import time
from collections import Counter
from collections.abc import Hashable

MOST_IN_A_SECOND = 60
"""A phone makes a dozen requests to load the page, and after that one for each letter at most."""


class Throttle:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._second = 0
        self._requests: Counter[Hashable] = Counter()

    def allows(self, client: Hashable) -> bool:
        with self._lock:
            if (second := int(time.monotonic())) != self._second:
                self._second, self._requests = second, Counter()
            self._requests[client] += 1
            return self._requests[client] <= MOST_IN_A_SECOND
