"""How long a person waits in a round: for all moves to be shown, and the computer's to be chosen."""

import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import Any

from game.bots.grumblestone.arena import line_up, new_fight
from game.bots.grumblestone.styles import GolemBot
from game.engine import Match
from game.session.bot_worker import POLL, BotWorker, Job
from game.session.registry import session_for
from game.storage.grumblestone import grumblestone_set
from game.ui.grumblestone.scene import GrumbleStoneScene
from tools.visitor import Visitor

_FRAME = 1 / 60
_DUELS = (
    ("default", "easy", 10),
    ("default", "normal", 10),
    ("default", "hard", 5),
    ("default", "expert", 2),
    ("echo", "normal", 10),
)


class _Thinker(BotWorker):
    """Answers once the table's own clock has run for as much CPU time as the thinking took."""

    def __init__(self, clock: Callable[[], float]) -> None:
        super().__init__()
        self._clock, self._ready = clock, 0.0

    def answer(self, request: Job) -> Any:
        is_new, began = request != self._asked, time.process_time()
        move = super().answer(request)
        if is_new:
            self._ready = self._clock() + time.process_time() - began + POLL
        return move if self._clock() >= self._ready else None


def waits(visitor: Visitor, record: Mapping[str, Any], person: Callable[[Any, int], Any]) -> list[float]:
    """The seconds in each round but the last. The person takes no time, and skips nothing."""
    visitor.app.open_game(session_for(Match.from_record(record), visitor.app.saves))
    scene, frames = visitor.stage.scene, Counter[int]()
    assert isinstance(scene, GrumbleStoneScene)
    while not (state := scene.session.state).ending:
        if scene.is_busy or scene.session.bot_to_act:
            frames[(scene.timeline.cue.state if scene.timeline.cue else state).round] += 1
            visitor.stage.update(_FRAME)
        else:
            scene.play(person(state, state.turn))
    return [frames[number] * _FRAME for number in range(1, state.round)]


def _tables() -> Iterator[tuple[str, list[dict[str, Any]]]]:
    """What each is called, and its games."""
    for name, level, games in _DUELS:
        components = grumblestone_set(name)
        golems = list(components["golems"])
        records = [new_fight(components, line_up(golems, 2, seed), seed).to_record() for seed in range(games)]
        for seed, record in enumerate(records):
            record["seats"][seed % 2]["bot"] = level
        yield f"{level}, {name} set", records
    components = grumblestone_set()
    pairs = enumerate(zip(components["golems"], components["giants"], strict=False))
    fights = (new_fight(components, [golem], n, {"giant": giant, "landslide": None}) for n, (golem, giant) in pairs)
    yield "a giant, alone", [fight.to_record() for fight in fights]


def waiting() -> None:
    with tempfile.TemporaryDirectory() as home:
        visitor = Visitor(Path(home))
        visitor.app.worker = _Thinker(lambda: visitor.stage.now)
        for name, records in _tables():
            rounds = [wait for game in records for wait in waits(visitor, game, GolemBot("normal", game["seed"]).move)]
            mean, high = statistics.fmean(rounds), statistics.quantiles(rounds, n=10)[-1]
            print(f"Waiting against {name}: mean {mean:.1f} s, 90th percentile {high:.1f} s, {len(rounds)} rounds")
        visitor.leave()
