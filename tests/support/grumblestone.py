"""Builders for GrumbleStone tests. They bring their own components, so tuning the shipped set breaks no rule test."""

from dataclasses import dataclass, field

from msgspec.structs import replace

from game.engine import Match
from game.engine.grumblestone.mat import Mat
from game.engine.grumblestone.moves import Assign, Attack, End, Roll
from game.engine.grumblestone.state import Freeze, Phase
from tests.support.position import Position

ATTACK, HEART, SHIELD, GRUMBLE, ECHO = "AHSGE"
POWER, SUPERPOWER = 1, 2
GOLEMS = ("amber", "frostbite", "petrox", "cyclonia", "rockbottom")

LINES = range(1, 7)
WHOLE_MAT = [(row, column) for row in LINES for column in LINES]

TILES = {
    "sword": ["A"],
    "coin": ["G"],
    "blank": ["."],
    "pair": ["GA"],
    "hook": ["AHS", "G__"],
    **{f"spare{number}": ["."] for number in range(1, 5)},
}
MARKET = ("sword", "coin", "blank", "pair", "hook")


def row(number):
    return [(number, column) for column in LINES]


def column(number):
    return [(row, number) for row in LINES]


def attack_of(strength):
    """A mat that gives this attack to dice of 1 and 2, with the 1 on its row."""
    return {(1, column): ATTACK for column in (1, 3, 4, 5, 6)[:strength]}


@dataclass
class Golem:
    golem: str | None = None
    hearts: int = 10
    max_hearts: int = 20
    grumbles: int = 0
    mat: dict = field(default_factory=dict)
    shields: int = 0
    perpetuals: tuple = ()
    covered: list = field(default_factory=list)
    power: int = 0
    """Earned as in a game: blank tiles lie on row 6 for the power, and on column 6 too for the superpower."""

    def in_the_set(self):
        mat = ["".join(self.mat.get(cell, ".") for cell in row(number)) for number in LINES]
        return {"hearts": self.hearts or 1, "max_hearts": self.max_hearts, "grumbles": self.grumbles, "mat": mat}

    def at_the_table(self, player):
        cells = list({*self.covered, *(row(6) + column(6))[: 6 * self.power]})
        mat = player.mat.under(Mat.of(cells, "." * len(cells), covering=True))
        figures = {"hearts": self.hearts, "shields": self.shields, "perpetuals": self.perpetuals}
        return replace(player, mat=mat, level=mat.power, **figures)


def a_record(*golems, moves=(), tiles=TILES, seed=1, **options):
    """Golems with no name get one that is free."""
    golems = golems or (Golem(), Golem())
    free = (name for name in GOLEMS if name not in {golem.golem for golem in golems})
    names = [golem.golem or next(free) for golem in golems]
    components = {
        "name": "Test",
        "slot_costs": [3, 4, 4, 5, 5],
        "perpetuals": {"attack": [5, 6, 8], "shield": [3, 5, 7]},
        "golems": {name: golem.in_the_set() for name, golem in zip(names, golems, strict=True)},
        "tiles": {tile: list(rows) for tile, rows in tiles.items()},
    }
    seats = [{"name": name.title(), "golem": name} for name in names]
    header = {"format": 1, "game": "grumblestone", "seed": seed, "options": options}
    return {**header, "seats": seats, "components": components, "moves": list(moves)}


class Game(Position):
    @property
    def active(self):
        return self.state.active

    @property
    def hearts(self):
        return self.each("hearts")

    @property
    def market(self):
        return self.summary["market"]

    def fire(self, row=1, column=2):
        """Rolls these numbers if the dice are not yet rolled, and assigns them."""
        if self.phase == "roll":
            self.play(Roll((row, column), freeze=5 if self.active.power.freezes else None))
        return self.play(Assign((row,), (column,)))

    def take_turns(self, count=1):
        """Turns with dice of 1 and 2, an attack at the first rival, and no purchase."""
        for _ in range(count):
            if self.fire().phase == "rumble":
                self.play(Attack(self.state.rivals[0]))
            self.play(End())
        return self


def a_game(golem=None, *, rivals=None, dice=None, phase=None, frozen=None, round=1, landslide=None, bag=None, **mine):
    """The first seat's turn. Keywords that `Golem` takes describe that seat; `frozen` is the second seat's freeze."""
    golems = [Golem(golem, **mine), *(rivals or [Golem()])]
    match = Match.from_record(a_record(*golems, landslide=landslide))
    state = replace(
        match.state,
        players=tuple(golem.at_the_table(player) for golem, player in zip(golems, match.state.players, strict=True)),
        market=MARKET,
        bag=tuple(sorted(TILES.keys() - set(MARKET) if bag is None else bag)),
        phase=Phase(phase or ("tumble" if dice else "roll")),
        dice=dice or (),
        round=round,
        freeze=Freeze(1, frozen) if frozen else None,
    )
    return Game(match.rules, state)


def a_shopper(golem=None, *, grumbles=20, **details):
    """A game in the first seat's GRUMBLE, with `MARKET` on the upgrade board."""
    return a_game(golem, phase="grumble", grumbles=grumbles, **details)
