"""What the engine raises."""

from collections.abc import Iterable
from enum import Enum
from functools import reduce

from game.engine.phrase import Phrase


class RefusalReason(Enum):
    """The refusals that any game has. Each value is the wording for programs; the window has its own for players."""

    MALFORMED = "{detail}"
    WRONG_PHASE = "{move} cannot be played in the {phase} phase"
    TOO_MANY_MOVES = "a game has at most {limit:,} moves"
    CHANCE_MISSING = "{move} does not say what chance gave: {field} is missing"
    NOT_TO_ACT = "it is not seat {seat}'s move"


class IllegalMove(ValueError):
    """A move that the rules do not allow. Its text says why."""

    def __init__(self, why: Enum, facts: dict[str, object] | None = None) -> None:
        super().__init__(why, facts)
        self.why = why
        self.facts = facts or {}

    @property
    def text(self) -> str:
        return Phrase(self.why.value, **self.facts)

    def __str__(self) -> str:
        return str(self.text)


class BadRecord(ValueError):
    """A record that cannot be played out. Its text names what is wrong."""

    def __init__(self, text: str) -> None:
        super().__init__(str(text))
        self.text = text


class NewerRecord(BadRecord):
    """One that a later version wrote. It is not damaged."""


class BadComponents(ValueError):
    """A component set with mistakes, each given with its place."""

    def __init__(self, mistakes: Iterable[str]) -> None:
        self.mistakes = tuple(mistakes)
        super().__init__(self.mistakes)

    @property
    def text(self) -> str:
        return reduce(lambda some, last: Phrase("{problem}; {fix}", problem=some, fix=last), self.mistakes)

    def __str__(self) -> str:
        return "; ".join(self.mistakes)
