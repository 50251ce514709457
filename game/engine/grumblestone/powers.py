"""What each golem and giant can do. The rules ask these fields, and never a name."""

from typing import NamedTuple

import msgspec


class Boost(NamedTuple):
    hearts: int
    attack: int


class Power(msgspec.Struct, frozen=True, gc=False):
    strike_back: int = 0
    freezes: bool = False
    heal_on_frozen_roll: int = 0
    boost: Boost | None = None
    free_rerolls: int = 0
    free_nudges: int = 0
    cure: int = 0
    same_axis: bool = False
    prism: int = 0
    """With 1 the crossing fires a third time. With 2 the cells beside it fire once more, too."""
    pilfers: int = 0


LOCKED = Power()

# Indexed by power level: locked, power, superpower.
POWERS: dict[str, tuple[Power, Power, Power]] = {
    "amber": (LOCKED, Power(strike_back=1), Power(strike_back=2)),
    "frostbite": (LOCKED, Power(freezes=True), Power(freezes=True, heal_on_frozen_roll=1)),
    "petrox": (LOCKED, Power(boost=Boost(hearts=1, attack=1)), Power(boost=Boost(hearts=2, attack=3))),
    "cyclonia": (LOCKED, Power(free_rerolls=1), Power(free_nudges=1)),
    "rockbottom": (LOCKED, Power(cure=1), Power(cure=1, same_axis=True)),
    "quartz": (LOCKED, Power(prism=1), Power(prism=2)),
    "pyrite": (LOCKED, Power(pilfers=1), Power(pilfers=2)),
}
PUBLISHED_GOLEMS = ("amber", "frostbite", "petrox", "cyclonia", "rockbottom")


class GiantPower(msgspec.Struct, frozen=True, gc=False):
    shields: int = 0
    heals: int = 0
    steals: int = 0
    """Grumbles, from the golem whose turn ends."""
    thorns: int = 0
    """Hearts that a strike costs."""
    pierces: int = 0
    """Shields that do not count against its blow."""


NO_GIANT_POWER = GiantPower()

GIANT_POWERS: dict[str, tuple[GiantPower, GiantPower, GiantPower]] = {
    "stoneskin": (NO_GIANT_POWER, GiantPower(shields=1), GiantPower(shields=2)),
    "regrowth": (NO_GIANT_POWER, GiantPower(heals=2), GiantPower(heals=4)),
    "greed": (NO_GIANT_POWER, GiantPower(steals=1), GiantPower(steals=3)),
    "thorns": (NO_GIANT_POWER, GiantPower(thorns=2), GiantPower(thorns=3)),
    "lightning": (NO_GIANT_POWER, GiantPower(pierces=2), GiantPower(pierces=4)),
}
