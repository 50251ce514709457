"""Random play beside other engines, and how long the computer golems think."""

import random
import statistics
import time
from collections import Counter
from collections.abc import Callable, Iterator

from game.bots.grumblestone.arena import line_up, new_fight
from game.bots.grumblestone.styles import GolemBot
from game.storage.grumblestone import grumblestone_set

Games = Callable[[random.Random], Iterator[int]]
"""Plays random games without end, and gives the number of moves in each."""

_ROUNDS = 7


def grumblestone(luck: random.Random) -> Iterator[int]:
    """Through `Match.advance`, as the window plays: every move is checked, and gives its events."""
    components = grumblestone_set()
    while True:
        seed = luck.getrandbits(32)
        match = new_fight(components, line_up(list(components["golems"]), 4, seed), seed)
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
