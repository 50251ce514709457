"""Frames while eight phones type, from a process outside the window's."""

import multiprocessing
import statistics
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import redirect_stdout
from io import StringIO
from pathlib import Path

from game.engine.gruble.state import BOXES
from game.session.gruble.session import GrubleSession
from game.storage.records import read_match
from tools.phone import Phone
from tools.sample_games import word_game
from tools.visitor import Visitor

_SEATS = range(8)
_LETTERS_A_SECOND = 10
_SECONDS = 15
_FRAME = 1 / 60


def phones() -> None:
    """Every frame is drawn whole, at 1080p, as during an animation. A still sheet draws about one a second."""
    quiet, busy, lost = list[float](), list[float](), 0
    for _ in range(2):
        quiet += _game(on_phones=False)[0]
        frames, missing = _game(on_phones=True)
        busy, lost = busy + frames, lost + missing
    print(
        f"Eight phones typing {_LETTERS_A_SECOND} letters a second: {lost} words lost of {2 * len(_SEATS) * len(BOXES)}"
    )
    for name, measure in (("median", statistics.median), ("mean", statistics.mean), ("99th centile", _centile)):
        without, during = 1000 * measure(quiet), 1000 * measure(busy)
        print(f"  {name} frame {during:.2f} ms; with no phones {without:.2f} ms; {during / without:.2f} ×")


def _game(*, on_phones: bool) -> tuple[list[float], int]:
    """How long each frame took, and how many typed words are not in the save."""
    spawn = multiprocessing.get_context("spawn")
    with tempfile.TemporaryDirectory() as home, ProcessPoolExecutor(1, spawn) as outside, redirect_stdout(StringIO()):
        visitor = Visitor(Path(home), (1920, 1080))
        session = visitor.open(word_game(8, on_phones=_SEATS) if on_phones else word_game(8, on_paper=_SEATS))
        assert isinstance(session, GrubleSession)
        visitor.click("start")
        server = session.phones and session.phones.server
        outside.submit(_word, 0, 0).result()
        typing = outside.submit(_everyone_types, server.url) if server else outside.submit(time.sleep, _SECONDS)
        frames, last = [], time.perf_counter()
        while not typing.done():
            time.sleep(max(0, last + _FRAME - time.perf_counter()))
            start = time.perf_counter()
            visitor.stage.expose()
            visitor.wait(start - last)
            frames.append(time.perf_counter() - start)
            last = start
        typing.result()
        visitor.wait(1.1)
        sheets = read_match(visitor.app.saves.unfinished()[0].path).state.sheets
        visitor.leave()
    return frames, sum(word != _word(seat, box) for seat in _SEATS for box, word in enumerate(sheets[seat]))


def _everyone_types(url: str) -> None:
    def one_types(seat: int) -> None:
        phone, due = Phone(url), time.monotonic() + seat / len(_SEATS) / _LETTERS_A_SECOND
        phone.sit(seat)
        for box in range(len(BOXES)):
            for length in range(1, len(_word(seat, box)) + 1):
                due += 1 / _LETTERS_A_SECOND
                time.sleep(max(0, due - time.monotonic()))
                phone.type(box, _word(seat, box)[:length])

    with ThreadPoolExecutor(len(_SEATS)) as threads:
        list(threads.map(one_types, _SEATS))


def _word(seat: int, box: int) -> str:
    return f"ø{seat}-{box}".ljust(_LETTERS_A_SECOND * _SECONDS // len(BOXES), "e")


def _centile(times: list[float]) -> float:
    return statistics.quantiles(times, n=100)[98]
