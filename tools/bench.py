"""Measures speed beside peers, on one core and in the same run: `python3 tools/dev.py bench`."""

import argparse
import random
import statistics
import time
from collections.abc import Callable, Iterator

from game.bots.arena import line_up, new_match
from game.storage.sets import grumblestone_set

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


def random_play(seconds: float) -> None:
    """They take turns, so that a busy spell on the machine slows them all."""
    peers: dict[str, Games] = {
        "GrumbleStone": grumblestone,
        "catanatron": catanatron,
        "OpenSpiel backgammon": backgammon,
    }
    playing = {name: games(random.Random(1)) for name, games in peers.items()}
    rounds = [{name: moves_a_second(games, seconds) for name, games in playing.items()} for _ in range(_ROUNDS)]
    speeds = {name: statistics.median(speeds[name] for speeds in rounds) for name in peers}
    print(f"Random play, median of {_ROUNDS} rounds, setting up each game included")
    for name, speed in speeds.items():
        print(f"  {name:<22}{speed:>9,.0f} moves a second{speed / speeds['catanatron']:>7.2f} × catanatron")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=1, help="how long each round is")
    random_play(parser.parse_args().seconds)


if __name__ == "__main__":
    main()
