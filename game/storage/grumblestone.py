"""GrumbleStone's shipped sets, and what its set-up remembers."""

from typing import Annotated, Any

import msgspec

from game.engine.decoding import Mistake
from game.engine.grumblestone.components import FEWEST_PLAYERS, MOST_PLAYERS
from game.engine.grumblestone.powers import POWERS
from game.engine.grumblestone.state import USUAL_LANDSLIDE_ROUND
from game.engine.phrase import Phrase
from game.engine.protocol import Level
from game.storage.paths import assets
from game.storage.sets import read_set

SHIPPED_SETS = {name: assets() / "grumblestone" / f"{name}.toml" for name in ("default", "echo")}
GRUMBLESTONE_SET = SHIPPED_SETS["default"]
MOST_EXTRA_HEARTS = 30


def grumblestone_set(name: str = "default") -> dict[str, Any]:
    return read_set(SHIPPED_SETS[name])


class GolemChair(msgspec.Struct):
    golem: str
    name: str = ""
    bot: Level | None = None
    extra_hearts: Annotated[int, msgspec.Meta(ge=0, le=MOST_EXTRA_HEARTS)] = 0
    tutor: bool = False


class GiantChoices(msgspec.Struct):
    """Kept apart, so that a fight with a giant leaves the table of the published game as it was."""

    chairs: Annotated[list[GolemChair], msgspec.Meta(min_length=1, max_length=MOST_PLAYERS)] = msgspec.field(
        default_factory=lambda: [GolemChair("amber")]
    )
    hints: bool = True
    own_set: str | None = None


class GrumbleStoneChoices(msgspec.Struct):
    chairs: Annotated[list[GolemChair], msgspec.Meta(min_length=FEWEST_PLAYERS, max_length=MOST_PLAYERS)] = (
        msgspec.field(default_factory=lambda: [GolemChair("amber"), GolemChair("frostbite")])
    )
    landslide: bool = False
    landslide_round: Annotated[int, msgspec.Meta(ge=1, le=99)] = USUAL_LANDSLIDE_ROUND
    head_start: bool = False
    hints: bool = True
    own_set: str | None = None
    giants: GiantChoices = msgspec.field(default_factory=GiantChoices)

    def check(self) -> None:
        """A remembered table must be one that can be seated."""
        for table, chairs in (("grumblestone", self.chairs), ("grumblestone.giants", self.giants.chairs)):
            golems = [chair.golem for chair in chairs]
            for number, golem in enumerate(golems):
                place = f"{table}.chairs[{number}]"
                check_golem(place, golem)
                if golem in golems[:number]:
                    raise Mistake(place, Phrase("two players cannot share the golem {golem!r}", golem=golem))


def check_golem(place: str, golem: str) -> None:
    if golem not in POWERS:
        raise Mistake(place, Phrase("unknown golem {golem!r}", golem=golem))
