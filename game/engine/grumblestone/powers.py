"""What each golem can do. The rules ask these fields and never a golem's name."""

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


LOCKED = Power()

# Indexed by power level: locked, power, superpower.
POWERS: dict[str, tuple[Power, Power, Power]] = {
    "amber": (LOCKED, Power(strike_back=1), Power(strike_back=2)),
    "frostbite": (LOCKED, Power(freezes=True), Power(freezes=True, heal_on_frozen_roll=1)),
    "petrox": (LOCKED, Power(boost=Boost(hearts=1, attack=1)), Power(boost=Boost(hearts=2, attack=3))),
    "cyclonia": (LOCKED, Power(free_rerolls=1), Power(free_nudges=1)),
    "rockbottom": (LOCKED, Power(cure=1), Power(cure=1, same_axis=True)),
}
