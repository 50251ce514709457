"""Measures speed beside peers, on one core and in the same run: `python3 tools/dev.py bench`."""

import argparse
import gc
import random
import statistics
import time
import timeit
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial

from game.bots.arena import line_up, new_match
from game.bots.bot import Bot
from game.engine import Match
from game.engine.gruble.answers import Spelling
from game.engine.gruble.components import read_components
from game.engine.gruble.lexicon import Lexicon
from game.engine.gruble.state import BOXES
from game.engine.gruble.verdict import Verdict
from game.storage.paths import assets
from game.storage.sets import GRUBLE_LANGUAGES, gruble_set, grumblestone_set
from game.storage.word_lists import read_entries, word_list
from tools.bench_phones import phones
from tools.sample_games import word_game

Games = Callable[[random.Random], Iterator[int]]
"""Plays random games without end, and gives the number of moves in each."""

_ROUNDS = 7


def grumblestone(luck: random.Random) -> Iterator[int]:
    """Through `Match.advance`, as the window plays: every move is checked, and gives its events."""
    components = grumblestone_set()
    while True:
        seed = luck.getrandbits(32)
        match = new_match(components, line_up(list(components["golems"]), 4, seed), seed)
        while moves := match.rules.legal_moves(match.state):
            match.advance(luck.choice(moves))
        yield len(match.steps)


def catanatron(luck: random.Random) -> Iterator[int]:
    from catanatron import Color, Game, RandomPlayer

    while True:
        game = Game([RandomPlayer(colour) for colour in Color], seed=luck.getrandbits(32))
        game.play()
        yield len(game.state.actions)


def backgammon(luck: random.Random) -> Iterator[int]:
    import pyspiel

    game = pyspiel.load_game("backgammon")
    while True:
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(luck.choice(state.legal_actions()))
        yield len(state.history())


def moves_a_second(games: Iterator[int], seconds: float) -> float:
    moves, start = 0, time.process_time()
    while (spent := time.process_time() - start) < seconds:
        moves += next(games)
    return moves / spent


def random_play() -> None:
    """They take turns, so that a busy spell on the machine slows them all."""
    peers: dict[str, Games] = {
        "GrumbleStone": grumblestone,
        "catanatron": catanatron,
        "OpenSpiel backgammon": backgammon,
    }
    playing = {name: games(random.Random(1)) for name, games in peers.items()}
    rounds = [{name: moves_a_second(games, 1) for name, games in playing.items()} for _ in range(_ROUNDS)]
    speeds = {name: statistics.median(speeds[name] for speeds in rounds) for name in peers}
    print(f"Random play, median of {_ROUNDS} rounds, setting up each game included")
    for name, speed in speeds.items():
        print(f"  {name:<22}{speed:>9,.0f} moves a second{speed / speeds['catanatron']:>7.2f} × catanatron")


def word_lists() -> None:
    """Beside each figure stands the plain job that it cannot beat: reading the file, and one frame at 60 a second."""
    loads = []
    for language in GRUBLE_LANGUAGES:
        components = read_components(gruble_set(language))
        for category in components.categories:
            path = assets() / "words" / language / f"{category}.txt"
            load = partial(word_list.__wrapped__, Spelling(language, components.alphabet), category)
            loads.append((_milliseconds(load), _milliseconds(partial(read_entries, path)), f"{language}/{category}"))
    slowest, parsing, name = max(loads)
    print(f"Loading a word list: median {statistics.median(load for load, _, _ in loads):.1f} ms")
    print(f"  slowest {name}: {slowest:.1f} ms, of which reading its lines {parsing:.1f} ms")
    misspelt = ("badgr", "Bisson", "beetel", "butterfli", "bumblebea", "baracuda", "blorptangle", "bald egle")
    moves = [{"do": "write", "seat": seat, "row": 1, "column": 1, "text": text} for seat, text in enumerate(misspelt)]
    state = Match.from_record(word_game(8, then=moves + [{"do": "finish", "seat": seat} for seat in range(8)])).state
    proposing = _milliseconds(lambda: Verdict.of(state, BOXES[0], Lexicon(state.components, word_list)).is_plain)
    print(f"Proposing a box of eight misspelt animals: {proposing:.1f} ms; a frame is 16.7 ms")


def thinking() -> None:
    """Timed turn by turn, in games of expert against hard."""
    for players in (2, 4):
        turns: dict[str, list[float]] = {"expert": [], "hard": []}
        for seed in range(12 // players):
            components = grumblestone_set()
            match = new_match(components, line_up(list(components["golems"]), players, seed), seed)
            levels = ["expert" if seat == seed % players else "hard" for seat in range(players)]
            bots, spent = [Bot(level, seed) for level in levels], Counter[tuple[int, int]]()
            while not (state := match.state).ending:
                start = time.process_time_ns()
                match.advance(bots[state.turn].golem_move(state))
                spent[state.round, state.turn] += time.process_time_ns() - start
            for (_, seat), nanoseconds in spent.items():
                turns[levels[seat]].append(nanoseconds / 1e9)
        for level, seconds in turns.items():
            figures = f"median {statistics.median(seconds):.3f} s, longest {max(seconds):.3f} s of {len(seconds)}"
            print(f"A turn of {level}'s, {players} players: {figures}")


def _milliseconds(job: Callable[[], object]) -> float:
    return 1000 * statistics.median(timeit.repeat(job, "gc.enable()", time.process_time, 5, 1, {"gc": gc}))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parts = {"moves": random_play, "thinking": thinking, "words": word_lists, "phones": phones}
    parser.add_argument("--only", action="append", choices=parts)
    for name in parser.parse_args().only or parts:
        parts[name]()


if __name__ == "__main__":
    main()
