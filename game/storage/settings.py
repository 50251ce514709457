"""Settings, and the tables that set-up remembers."""

import json
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec

from game.engine.decoding import Mistake, decode
from game.engine.gruble import components as gruble
from game.engine.gruble.state import DEFAULT_SECONDS
from game.engine.grumblestone import components as grumblestone
from game.engine.grumblestone.powers import POWERS
from game.storage.files import BadFile, cause_of, read_json, write_atomically

FORMAT = 1
USUAL_LANDSLIDE_ROUND = 25

Seconds = Annotated[int, msgspec.Meta(ge=0, le=3600)]


class GolemChair(msgspec.Struct):
    golem: str
    name: str = ""


class GrumbleStoneTable(msgspec.Struct):
    chairs: Annotated[
        list[GolemChair], msgspec.Meta(min_length=grumblestone.FEWEST_PLAYERS, max_length=grumblestone.MOST_PLAYERS)
    ] = msgspec.field(default_factory=lambda: [GolemChair("amber"), GolemChair("frostbite")])
    landslide: bool = False
    landslide_round: Annotated[int, msgspec.Meta(ge=1, le=99)] = USUAL_LANDSLIDE_ROUND


class WriterChair(msgspec.Struct):
    name: str = ""
    way: Literal["keyboard", "paper"] | None = None
    """None until the table has chosen."""
    extra_seconds: Seconds = 0


class GrubleTable(msgspec.Struct):
    chairs: Annotated[
        list[WriterChair], msgspec.Meta(min_length=gruble.FEWEST_PLAYERS, max_length=gruble.MOST_PLAYERS)
    ] = msgspec.field(default_factory=lambda: [WriterChair(), WriterChair()])
    language: Literal["en", "nb"] = "en"
    seconds: Seconds | None = DEFAULT_SECONDS
    left_out: list[str] = []


class Settings(msgspec.Struct):
    format: int = FORMAT
    full_screen: bool = False
    fast_play: bool = False
    grumblestone: GrumbleStoneTable = msgspec.field(default_factory=GrumbleStoneTable)
    gruble: GrubleTable = msgspec.field(default_factory=GrubleTable)


class SettingsFile:
    """The settings of one home folder. A file that cannot be used gives the defaults, and is never written over."""

    def __init__(self, home: Path) -> None:
        self.path = home / "settings.json"
        self.values = Settings()
        self.trouble: BadFile | None = None
        self._writable = True
        try:
            self._load()
        except OSError as error:
            self.trouble, self._writable = BadFile(self.path, cause_of(error)), False

    def save(self) -> None:
        """Raises `OSError`."""
        if self._writable:
            text = json.dumps(msgspec.to_builtins(self.values), indent=1, ensure_ascii=False)
            write_atomically(self.path, text + "\n")

    def _load(self) -> None:
        if not self.path.exists():
            return
        try:
            data = decode(read_json(self.path), dict[str, Any])
            if (version := decode(data.get("format", FORMAT), int, "format")) > FORMAT:
                self._writable = False
                self.trouble = BadFile(self.path, f"format {version} is from a newer version of Grumblebox")
            else:
                values = decode(data, Settings)
                _check_golems(values.grumblestone)
                self.values = values
        except BadFile as error:
            self._set_aside(*error.causes)
        except Mistake as mistake:
            self._set_aside(str(mistake))

    def _set_aside(self, *causes: str) -> None:
        aside = self.path.with_name(f"settings-damaged-{datetime.now():%Y%m%d-%H%M%S-%f}.json")
        self.trouble = BadFile(self.path.replace(aside), *causes)


def _check_golems(table: GrumbleStoneTable) -> None:
    """A remembered table must be one that can be seated."""
    golems = [chair.golem for chair in table.chairs]
    for number, golem in enumerate(golems):
        place = f"grumblestone.chairs[{number}]"
        if golem not in POWERS:
            raise Mistake(place, f"unknown golem {golem!r}")
        if golem in golems[:number]:
            raise Mistake(place, f"two players cannot share the golem {golem!r}")
