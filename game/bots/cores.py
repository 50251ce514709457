"""Work that is spread over the machine's cores."""

import multiprocessing
import os
import signal
from collections.abc import Callable, Iterator
from typing import TypeVar

T = TypeVar("T")


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def on_cores(work: Callable[[int], T], count: int, jobs: int) -> Iterator[T]:
    """`work(0)`, `work(1)` and so on, in order. Leaving the loop stops the workers."""
    if min(jobs, count) <= 1:
        yield from map(work, range(count))
        return
    with multiprocessing.get_context("spawn").Pool(min(jobs, count), leave_ctrl_c_to_the_parent) as pool:
        yield from pool.imap(work, range(count), chunksize=max(1, min(8, count // (50 * jobs))))


def leave_ctrl_c_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
