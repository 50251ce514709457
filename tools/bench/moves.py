"""Random play beside other engines, and how long the computer golems think."""

import json
import resource
import statistics
import subprocess
import sys
import time
from collections import Counter

from game.bots.grumblestone.arena import line_up, new_fight
from game.bots.grumblestone.styles import GolemBot
from game.storage.grumblestone import grumblestone_set

_ROUNDS = 5
_SIMULATE = ["-m", "game", "simulate", "--bots", "random,random", "--jobs", "1", "--json"]
_COMMANDS = {
    "simulate": [*_SIMULATE, "--games", "3000"],
    "catanatron": ["-m", "tools.bench.peers", "catanatron", "300"],
    "OpenSpiel backgammon": ["-m", "tools.bench.peers", "backgammon", "1500"],
}
"""Each makes about 300,000 moves, and prints how many."""


def moves_a_second(command: list[str]) -> float:
    before = _spent_by_children()
    printed = subprocess.run([sys.executable, *command], capture_output=True, check=True).stdout
    return int(json.loads(printed)["moves"]) / (_spent_by_children() - before)


def _spent_by_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def random_play() -> None:
    """They take turns, so that a busy spell on the machine slows them all."""
    rounds = [{name: moves_a_second(command) for name, command in _COMMANDS.items()} for _ in range(_ROUNDS)]
    speeds = {name: statistics.median(speeds[name] for speeds in rounds) for name in _COMMANDS}
    print(f"Random play, each as a whole command, median of {_ROUNDS} rounds")
    for name, speed in speeds.items():
        print(f"  {name:<22}{speed:>9,.0f} moves a second{speed / speeds['catanatron']:>7.2f} × catanatron")


def thinking() -> None:
    """Timed turn by turn, in games of expert against hard."""
    for players in (2, 4):
        turns: dict[str, list[float]] = {"expert": [], "hard": []}
        for seed in range(12 // players):
            components = grumblestone_set()
            match = new_fight(components, line_up(list(components["golems"]), players, seed), seed)
            levels = ["expert" if seat == seed % players else "hard" for seat in range(players)]
            bots, spent = [GolemBot(level, seed) for level in levels], Counter[tuple[int, int]]()
            while not (state := match.state).ending:
                start = time.process_time_ns()
                match.advance(bots[state.turn].move(state, state.turn))
                spent[state.round, state.turn] += time.process_time_ns() - start
            for (_, seat), nanoseconds in spent.items():
                turns[levels[seat]].append(nanoseconds / 1e9)
        for level, seconds in turns.items():
            figures = f"median {statistics.median(seconds):.3f} s, longest {max(seconds):.3f} s of {len(seconds)}"
            print(f"A turn of {level}'s, {players} players: {figures}")
