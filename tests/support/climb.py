"""Shipped sets whose giants fall to the first strike, so that no test leans on the tuned numbers."""

from contextlib import contextmanager
from unittest.mock import patch

from game.engine.grumblestone.moves import Concede, Reroll, Roll
from game.storage.grumblestone import SHIPPED_SETS, grumblestone_set
from game.storage.own_sets import write_set
from game.ui.grumblestone.climb.mountain import climb_giants

GIANTS = list(grumblestone_set()["giants"])
_GOLEM = {"hearts": 6, "max_hearts": 6, "grumbles": 0, "mat": ["AAAAAA"] * 6}
_GIANT = {"hearts": [1] * 4, "price": [9] * 4, "tiles": 0, "rage_every": 9, "mat": ["......"] * 6}


@contextmanager
def feeble_giants(folder):
    paths = {name: folder / f"{name}.toml" for name in SHIPPED_SETS}
    for name, path in paths.items():
        shipped = grumblestone_set(name)
        giants = {giant: card | _GIANT for giant, card in shipped["giants"].items()}
        write_set(path, shipped | {"golems": dict.fromkeys(shipped["golems"], _GOLEM), "giants": giants})
    climb_giants.cache_clear()
    with patch.dict(SHIPPED_SETS, paths):
        yield
    climb_giants.cache_clear()


def finish(session, stars):
    """With none, the fight is lost. Rerolls spend the hearts that would be worth more."""
    session.open()
    session.play(Roll() if stars else Concede())
    for _ in range({1: 5, 2: 3}.get(stars, 0)):
        session.play(Reroll(0))
    while not session.is_over:
        session.play(session.match.rules.legal_moves(session.state)[0])
    return session
