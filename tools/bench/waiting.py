"""How long a person waits in a round: for all moves to be shown, and the computer's to be chosen."""

import statistics
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from game.bots.grumblestone.arena import line_up, new_fight
from game.bots.grumblestone.styles import GolemBot
from game.engine import Match
from game.session.bot_worker import POLL, BotRequest, BotWorker
from game.session.registry import session_for
from game.storage.grumblestone import grumblestone_set
from game.ui.grumblestone.scene import GrumbleStoneScene
from tools.visitor import Visitor

_FRAME = 1 / 60
_GAMES = {"easy": 10, "normal": 10, "hard": 5, "expert": 2}


class _Thinker(BotWorker):
    """Answers once the table's own clock has run for as much CPU time as the thinking took."""

    def __init__(self, clock: Callable[[], float]) -> None:
        super().__init__()
        self._clock, self._ready = clock, 0.0

    def answer(self, request: BotRequest) -> Any:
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


def waiting() -> None:
    components = grumblestone_set()
    with tempfile.TemporaryDirectory() as home:
        visitor = Visitor(Path(home))
        visitor.app.worker = _Thinker(lambda: visitor.stage.now)
        for level, games in _GAMES.items():
            rounds = []
            for seed in range(games):
                record = new_fight(components, line_up(list(components["golems"]), 2, seed), seed).to_record()
                record["seats"][seed % 2]["bot"] = level
                rounds += waits(visitor, record, GolemBot("normal", seed).move)
            mean, high = statistics.fmean(rounds), statistics.quantiles(rounds, n=10)[-1]
            print(f"Waiting against {level}: mean {mean:.1f} s, 90th percentile {high:.1f} s, {len(rounds)} rounds")
        visitor.leave()
