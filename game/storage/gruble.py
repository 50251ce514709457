"""Gruble's shipped sets, and what its set-up remembers."""

from collections.abc import Mapping
from functools import cache
from typing import Annotated, Any, Literal

import msgspec

from game.engine.gruble.components import FEWEST_PLAYERS, MOST_PLAYERS, SIZE
from game.engine.gruble.packs import mixed
from game.engine.gruble.series import MOST_SHEETS
from game.engine.gruble.state import DEFAULT_SECONDS, Mascot, SheetSize
from game.engine.protocol import Level
from game.storage.choices import Language
from game.storage.paths import assets
from game.storage.sets import read_set

GRUBLE_LANGUAGES: tuple[Language, ...] = ("en", "nb")
MASCOTS = ("amber", "frostbite", "petrox", "cyclonia", "rockbottom", "quartz", "coral", "slate")
"""The pictures that a seat's `mascot` counts through."""

WritingWay = Literal["keyboard", "paper", "phone"]
Pack = Literal["classic", "everyday", "silly"]
"""`classic` stands for the cards of the set that is chosen, which may be a player's own."""
EXTRA_PACKS: tuple[Pack, ...] = ("everyday", "silly")
ChosenSeconds = Annotated[int, msgspec.Meta(ge=0, le=3600)]


def gruble_set(language: str) -> dict[str, Any]:
    return read_set(assets() / "gruble" / f"{language}.toml")


@cache
def gruble_pack(pack: Pack, language: str) -> Mapping[str, Any]:
    return gruble_set(language if pack == "classic" else f"{pack}-{language}")


def all_cards(language: str) -> dict[str, Any]:
    """The shipped set with every pack mixed in."""
    return mixed(gruble_set(language), [gruble_pack(pack, language) for pack in EXTRA_PACKS])


class WriterChair(msgspec.Struct):
    name: str = ""
    way: WritingWay | None = None
    """None until the table has chosen."""
    extra_seconds: ChosenSeconds = 0
    bot: Level | None = None
    child: bool = False
    mascot: Mascot | None = None
    """None takes one that is free."""
    members: tuple[str, ...] = ()


class GrubleChoices(msgspec.Struct):
    chairs: Annotated[list[WriterChair], msgspec.Meta(min_length=FEWEST_PLAYERS, max_length=MOST_PLAYERS)] = (
        msgspec.field(default_factory=lambda: [WriterChair(), WriterChair()])
    )
    language: Language | None = None
    """The sheet's. None until the table has chosen."""
    seconds: ChosenSeconds | None = DEFAULT_SECONDS
    packs: list[Pack] = msgspec.field(default_factory=lambda: ["classic"])
    left_out: list[str] = []
    for_children: bool = False
    put_back: list[str] = []
    """Cards that stay in the deck in spite of the children's preset."""
    own_set: str | None = None
    spelling_counts: bool = False
    classroom: bool = False
    size: SheetSize = SIZE
    sheets: Annotated[int, msgspec.Meta(ge=1, le=MOST_SHEETS)] = 1
    spells: bool = False
    regulars: list[WriterChair] = []
    """Those who have played, the latest first."""
