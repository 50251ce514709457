"""What the referee makes of one answer."""

from enum import StrEnum, auto
from typing import NamedTuple

from game.engine.gruble.answers import Fault


class Mark(StrEnum):
    KNOWN = "known"
    NEAR = "near"
    """A slip, which scores as the word that it meant."""
    UNKNOWN = "unknown"
    """A question for the table."""
    WRONG = "wrong"


class Doubt(StrEnum):
    """What the app knows of an answer that it asks about."""

    UNLISTED = auto()
    NO_LIST = auto()
    KIND_OF = auto()
    """Its last word is listed: "dwarf hamster"."""
    RELATED_LIST = auto()
    OTHER_LIST = auto()
    NOT_IN_FULL_LIST = auto()
    OWN_TITLE = auto()
    MEANT_OTHER_LETTER = auto()
    COARSE = auto()
    GIVEN_UP = auto()
    """It says that the writer had no answer: "dunno"."""


_LEANS_TO_YES = (Doubt.UNLISTED, Doubt.NO_LIST, Doubt.KIND_OF, Doubt.RELATED_LIST)


class Finding(NamedTuple):
    mark: Mark
    fault: Fault | None = None
    suggestion: str = ""
    """The word that a slip meant."""
    remembered: bool = False
    """It comes from a ruling of the table's."""
    doubt: Doubt | None = None
    listed_in: str = ""
    """Another category, whose list has it."""
    listed_word: str = ""
    """The listed word that a doubt speaks of."""
    hint: str = ""
    """A listed word that is much like it. A real word is no slip, so it is only shown."""

    @property
    def is_doubtful(self) -> bool:
        return self.mark is Mark.UNKNOWN

    @property
    def counts(self) -> bool:
        """Whether it is proposed as right, or its question leans to Yes."""
        return self.doubt in _LEANS_TO_YES if self.is_doubtful else self.mark is not Mark.WRONG
