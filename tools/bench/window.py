"""Frames and memory in a real window. Each is measured in a fresh process, on a virtual screen. Needs Xvfb."""

import gc
import json
import random
import re
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple

import pygame

from game.bots.grumblestone.arena import Entrant, Series
from game.engine import Match
from game.engine.grumblestone.events import TurnBegan
from game.session.bot_worker import BotProcess
from game.session.registry import session_for
from game.storage.grumblestone import grumblestone_set
from game.ui.app import App
from game.ui.common.replay_scene import ReplayScene
from game.ui.grumblestone.scene import GrumbleStoneScene
from game.ui.kit.window import Window
from game.ui.launch import spare_the_collector
from tools.bench.apart import apart
from tools.bench.table import four_golems
from tools.sample_games import word_game

Size = tuple[int, int]

_FULL_HD, _4K = (1920, 1080), (3840, 2160)
_FRAME = 1 / 60
_SECONDS = 40
_GAMES, _POINTS, _RESIZES = 50, 8, 200


class Timed(NamedTuple):
    """One turn of the window's loop."""

    seconds: float
    changed: bool
    new_player: bool


def frames() -> None:
    """Four experts play on from round 9. The target is for the frames that change the picture."""
    for size, budget in ((_FULL_HD, 2.2), (_4K, 2)):
        turns, plain = apart(partial(_frames, size))
        print(f"At {size[0]}×{size[1]} a plain redraw takes {1000 * plain:.1f} ms")
        moving = [turn.seconds for turn in turns if turn.changed]
        for title, costs in (("change the picture", moving), ("in all", [turn.seconds for turn in turns])):
            median, centile = statistics.median(costs), statistics.quantiles(costs, n=100)[98]
            within = sum(cost < budget * plain for cost in costs) / len(costs)
            print(f"  {len(costs)} frames {title}; {within:.1%} are under {budget} ×")
            for name, cost in (("median", median), ("99th centile", centile), ("longest", max(costs))):
                print(f"    {name:<14}{1000 * cost:6.1f} ms{cost / plain:7.2f} ×")
        longest = max(turn.seconds for turn in turns if turn.new_player)
        print(f"  the longest at a change of player {1000 * longest:.1f} ms; {longest / plain:.2f} ×")


def memory() -> None:
    # The games are played here, because the window's process never plays them either.
    luck = random.Random(1)
    games = [
        Series(grumblestone_set(), [Entrant("easy")] * luck.randint(2, 4), 2).play(number).to_record()
        if number % 3
        else word_game(luck.randint(2, 8), finished=True, judged=25)
        for number in range(1, _GAMES + 1)
    ]
    figures = apart(partial(_memory, _FULL_HD, [json.dumps(game) for game in games]))
    for name, megabytes in (figures | {"the most while four experts play": apart(_memory_in_play)}).items():
        print(f"Memory at 1080p, {name}: {megabytes:.1f} MB")
    growth = figures[f"after {_GAMES} games"] - figures[f"after {_GAMES // 5} games"]
    print(f"Growth from {_GAMES // 5} games to {_GAMES}: {growth:+.1f} MB")


@contextmanager
def _app(window: Window) -> Iterator[App]:
    spare_the_collector()
    with tempfile.TemporaryDirectory() as home:
        app = App(window, Path(home), BotProcess(), "127.0.0.1")
        app.stage.speaker.open().join()
        yield app
        app.quit()


def _frames(size: Size) -> tuple[list[Timed], float]:
    record = four_golems()
    seats = [{**seat, "bot": "expert"} for seat in record["seats"]]
    window = Window("Grumblebox", size)
    plain = _plain_redraws(window)
    with _app(window) as app:
        app.open_game(session_for(Match.from_record({**record, "seats": seats}), app.saves))
        table = app.stage.scene
        assert isinstance(table, GrumbleStoneScene)
        # Past the fade from the menu.
        app.step(1, [])
        costs, last = [], time.perf_counter()
        end = last + _SECONDS
        while last < end:
            time.sleep(max(0, last + _FRAME - time.perf_counter()))
            now = time.perf_counter()
            changed = app.step(now - last, pygame.event.get())
            seconds, cue = time.perf_counter() - now, table.timeline.cue
            costs.append(Timed(seconds, changed, cue is not None and isinstance(cue.event, TurnBegan)))
            last = now
    return costs, statistics.median(plain + _plain_redraws(window))


def _plain_redraws(window: Window) -> list[float]:
    """The peer: one ready-made picture copied to the whole window, and shown."""
    picture, costs = window.surface.copy(), []
    for _ in range(100):
        time.sleep(_FRAME)
        start = time.perf_counter()
        window.surface.blit(picture)
        window.native.flip()
        costs.append(time.perf_counter() - start)
    return costs


def _memory_in_play() -> float:
    _frames(_FULL_HD)
    return _megabytes("VmHWM")


def _memory(size: Size, games: list[str]) -> dict[str, float]:
    """Of the window's process. Each game is drawn on its score sheet, and then at points all through it."""
    window, luck = Window("Grumblebox", size), random.Random(1)
    window.native.flip()
    figures = {"an empty window": _megabytes("VmRSS")}
    with _app(window) as app:
        for number, record in enumerate(map(json.loads, games), 1):
            session = session_for(Match.from_record(record), app.saves)
            app.open_game(session)
            app.step(1, pygame.event.get())
            app.replay(session)
            replay = app.stage.scene
            assert isinstance(replay, ReplayScene)
            for share in range(_POINTS):
                replay.go_to(len(record["moves"]) * share // _POINTS)
                app.stage.redraw()
                app.step(1, pygame.event.get())
            if number in (_GAMES // 5, _GAMES // 2, _GAMES):
                figures[f"after {number} games"] = _megabytes("VmRSS")
        for number in range(1, _RESIZES + 1):
            window.native.size = size if number % 20 == 0 else (luck.randint(960, size[0]), luck.randint(540, size[1]))
            app.step(0.1, pygame.event.get())
            if number in (_RESIZES // 5, _RESIZES):
                figures[f"after {number} resizes"] = _megabytes("VmRSS")
    return figures | {"the most in all that": _megabytes("VmHWM")}


def _megabytes(field: str) -> float:
    gc.collect()
    return int(re.findall(rf"{field}:\s*(\d+)", Path("/proc/self/status").read_text())[0]) / 1024
