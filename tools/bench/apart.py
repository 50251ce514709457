"""A fresh process on a virtual screen. This module must not import pygame."""

import multiprocessing
import os
import sys
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from typing import TypeVar

from tools.desktop import virtual_screen

T = TypeVar("T")


def apart(job: Callable[[], T]) -> T:
    spawn = multiprocessing.get_context("spawn")
    with virtual_screen("3840x2160") as display, ProcessPoolExecutor(1, spawn, _begin, (display,)) as process:
        return process.submit(job).result()


def _begin(display: str) -> None:
    os.environ.update(DISPLAY=display, SDL_VIDEODRIVER="x11", SDL_AUDIODRIVER="dummy")
    # pygame would import it, and the packaged program has none.
    sys.modules["numpy"] = None  # type: ignore[assignment]
