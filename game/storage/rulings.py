"""The table's rulings on words, kept for later games."""

import re
from pathlib import Path

import msgspec

from game.engine.decoding import Mistake
from game.engine.gruble.components import LANGUAGE_CODE
from game.engine.gruble.rulings import Ruling
from game.engine.phrase import Phrase
from game.storage.versioned import Versioned, VersionedFile


class Rulings(Versioned):
    rulings: list[Ruling] = msgspec.field(default_factory=list)


class RulingsFile(VersionedFile[Rulings]):
    """Open it afresh for each change, since another copy of the program may have added to it."""

    def __init__(self, home: Path) -> None:
        super().__init__(home / "rulings.json", Rulings)

    def keep(self, rulings: list[Ruling]) -> None:
        """Raises `OSError`."""
        if rulings != self.values.rulings:
            self.values.rulings = rulings
            self.save()

    def check(self, values: Rulings) -> None:
        for number, ruling in enumerate(values.rulings):
            if not re.fullmatch(LANGUAGE_CODE, ruling.language):
                raise Mistake(
                    f"rulings[{number}].language", Phrase("unknown language {language!r}", language=ruling.language)
                )
            if len(ruling.words) != (count := 2 if ruling.kind in ("same", "different") else 1):
                raise Mistake(
                    f"rulings[{number}].words",
                    Phrase(
                        "needs {due} for {kind!r}, not {count}", due=count, kind=ruling.kind, count=len(ruling.words)
                    ),
                )
