"""Computer players think in a process of their own: beside a thinking thread, a frame takes ten times as long."""

import multiprocessing
from contextlib import suppress
from functools import cache
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, NamedTuple, Protocol

from game.bots.bot import BOTS, GameBot
from game.bots.cores import leave_ctrl_c_to_the_parent

POLL = 0.03
"""Seconds between two looks for an answer."""
_RESTARTS = 3


class Job(Protocol):
    """Something to think about. It is pickled, and compared with the last."""

    def run(self) -> Any:
        """Anything but None."""


class BotRequest(NamedTuple):
    game: str
    level: str
    view: Any
    seat: int

    def run(self) -> Any:
        return _bot(self.game, self.level).move(self.view, self.seat)


class BotWorker:
    """Answers on the spot. Tests use it as it is, and it stands in if no process can be had."""

    def __init__(self) -> None:
        self._asked: Job | None = None
        self._move: Any = None

    def answer(self, request: Job) -> Any:
        """The answer, or None while it is being thought about. Ask again until it comes."""
        if request != self._asked:
            self._asked, self._move = request, request.run()
        return self._move

    def stop(self) -> None:
        """Ends any thinking at once."""


class BotProcess(BotWorker):
    def __init__(self) -> None:
        super().__init__()
        self.process: BaseProcess | None = None
        self._pipe: Connection | None = None
        self._failures = 0

    def answer(self, request: Job) -> Any:
        if self._failures > _RESTARTS:
            return super().answer(request)
        try:
            if request != self._asked:
                self._ask(request)
            elif self._move is None and self._pipe and self._pipe.poll():
                self._move, self._failures = self._pipe.recv(), 0
        except (EOFError, OSError):
            self._failures += 1
            self.stop()
        return self._move

    def stop(self) -> None:
        if self.process and self._pipe:
            self.process.kill()
            self.process.join()
            self._pipe.close()
        self.process = self._pipe = self._asked = self._move = None

    def _ask(self, request: Job) -> None:
        if self._asked and self._move is None:
            # It is still busy with a position that has gone.
            self.stop()
        if self._pipe is None:
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_think, args=(theirs,), name="Grumblebox golems", daemon=True)
            with theirs:
                process.start()
            self.process, self._pipe = process, ours
        self._asked, self._move = request, None
        self._pipe.send(request)


def _think(pipe: Connection) -> None:
    leave_ctrl_c_to_the_parent()
    # If the window is killed, its end of the pipe closes, and this process goes too.
    with suppress(EOFError, OSError):
        while True:
            pipe.send(BotWorker().answer(pipe.recv()))


@cache
def _bot(game: str, level: str) -> GameBot:
    return BOTS[game](level, 0)
