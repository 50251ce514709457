"""Builders for fights with a giant. Its dice fall on row 1 and column 1, unless a test says otherwise."""

from msgspec.structs import replace

from game.engine import Match
from game.engine.grumblestone.moves import Assign, Deal, Roll
from tests.support.grumblestone import LINES, MARKET, TILES, Game, Golem, a_record, row

GIANT_TILES = {**TILES, "beam": ["......"], "fangs": ["AA"], "wall": ["S"], "slab": ["......"] * 5}


def a_giant_record(*golems, mat=None, moves=(), pieces=GIANT_TILES, **card):
    record = a_record(*(golems or [Golem()]), Golem(), tiles=pieces, moves=moves, giant="crag")
    rows = ["".join((mat or {}).get(cell, ".") for cell in row(number)) for number in LINES]
    usual = {"hearts": [20, 30, 40, 50], "price": [9] * 4, "tiles": 0, "rage_every": 99, "mat": rows}
    record["components"]["giants"] = {"crag": usual | card}
    return {**record, "seats": record["seats"][:-1]}


class GiantGame(Game):
    @property
    def giant(self):
        return self.summary["giant"]

    def fire(self, row=1, column=2, giant=(1, 1), freeze=5):
        self.play(Roll((row, column), freeze if self.active.power.freezes else None, giant))
        return self.play(Assign((row,), (column,)))


def a_giant(*golems, laid=(), giant_hearts=None, grumbles=0, **card):
    """The first seat is about to roll."""
    golems = golems or [Golem()]
    match = Match.from_record(a_giant_record(*golems, tiles=len(laid), **card))
    state = GiantGame(match.rules, match.state).play(Deal(MARKET, tuple(laid))).state
    players = tuple(golem.at_the_table(player) for golem, player in zip(golems, state.players, strict=True))
    giant = replace(state.giant, hearts=giant_hearts or state.giant.hearts, grumbles=grumbles)
    return GiantGame(match.rules, replace(state, players=players, giant=giant))
