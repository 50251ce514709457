"""The icons, and what each gives when it fires."""

from enum import StrEnum
from functools import cache
from typing import NamedTuple


class Icon(StrEnum):
    """Each value is its mark in a set."""

    ATTACK = "A"
    HEART = "H"
    SHIELD = "S"
    GRUMBLE = "G"
    ECHO = "E"
    NONE = "."


class Haul(NamedTuple):
    """What fired icons give."""

    attack: int = 0
    hearts: int = 0
    shields: int = 0
    grumbles: int = 0


GIVES = {
    Icon.ATTACK: Haul(attack=1),
    Icon.HEART: Haul(hearts=1),
    Icon.SHIELD: Haul(shields=1),
    Icon.GRUMBLE: Haul(grumbles=1),
    Icon.ECHO: Haul(),
}

FIRING_ICONS = tuple(GIVES)
HAUL_ICONS = (Icon.ATTACK, Icon.HEART, Icon.SHIELD, Icon.GRUMBLE)
"""The icon that stands for each field of a `Haul`."""
NO_HAUL = Haul()


@cache
def haul_of(counts: tuple[int, ...]) -> Haul:
    """`counts` says how often each of the `FIRING_ICONS` fires."""
    hauls = [[count * amount for amount in gift] for count, gift in zip(counts, GIVES.values(), strict=True)]
    return Haul(*map(sum, zip(*hauls, strict=True)))
