"""Random games in other engines, as a command like `simulate`: `python -m tools.bench.peers ENGINE GAMES`."""

import json
import random
import sys


def catanatron(seed: int) -> int:
    from catanatron import Color, Game, RandomPlayer

    game = Game([RandomPlayer(colour) for colour in Color], seed=seed)
    game.play()
    return len(game.state.actions)


def backgammon(seed: int) -> int:
    import pyspiel

    luck, state = random.Random(seed), pyspiel.load_game("backgammon").new_initial_state()
    while not state.is_terminal():
        state.apply_action(luck.choice(state.legal_actions()))
    return len(state.history())


if __name__ == "__main__":
    play = {"catanatron": catanatron, "backgammon": backgammon}[sys.argv[1]]
    print(json.dumps({"moves": sum(map(play, range(1, int(sys.argv[2]) + 1)))}))
