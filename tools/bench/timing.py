"""The median processor time of five runs."""

import gc
import statistics
import time
import timeit
from collections.abc import Callable


def milliseconds(job: Callable[[], object]) -> float:
    return 1000 * statistics.median(timeit.repeat(job, "gc.enable()", time.process_time, 5, 1, {"gc": gc}))
