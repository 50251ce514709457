"""What the engine raises."""

from collections.abc import Iterable
from enum import Enum


class RefusalReason(Enum):
    """The kinds of refusal. Each value is the wording for programs; the window has its own for players."""

    MALFORMED = "{detail}"
    WRONG_PHASE = "{move} cannot be played in the {phase} phase"
    TOO_MANY_MOVES = "a game has at most {limit:,} moves"
    CHANCE_MISSING = "{move} does not say what chance gave: {field} is missing"
    IMPOSSIBLE_DRAW = "the bag gives {count} of the tiles still in it, each once, not {drawn}"
    NO_FREEZE_DIE = "only Frostbite with his power rolls a freeze die"
    LAST_HEART = "it costs {price} of {hearts} hearts, and the last heart can never be paid"
    NO_WRAP = "a die cannot be nudged below 1 or above 6"
    BAD_ASSIGNMENT = "the dice {dice} cannot go on rows {rows} and columns {columns}"
    FROZEN = "row and column {number} are frozen"
    NOT_A_RIVAL = "seat {seat} is not a living rival"
    NO_BOOST = "this golem has no boost"
    NOT_FOR_SALE = "tile {tile!r} is not on the upgrade board"
    TOO_DEAR = "it costs {price} grumbles, and the player has {grumbles}"
    SOLD_OUT = "there are no {kind} perpetuals left"
    OFF_THE_MAT = "the tile hangs off the mat"
    WRONG_SHAPE = "those cells are not the shape of tile {tile!r}, in its reading order"
    OVERLAP = "the tile overlaps another"
    NO_SUCH_FACE = "die {die} has no face {face!r}"
    NOT_IN_ALPHABET = "{letter!r} is not a letter of the alphabet"
    LETTER_TAKEN = "{letter} is already on the sheet"
    NOT_IN_DECK = "card {card!r} is not in the deck"
    NO_CATEGORY = "a category cannot be blank"
    LONG_CATEGORY = "a category has at most {limit:,} characters"
    NO_SUCH_SEAT = "there is no seat {seat}"
    NOT_TO_ACT = "it is not seat {seat}'s move"
    TOO_LONG = "an answer has at most {limit} characters, not {length}"
    FINISHED = "seat {seat} has finished writing"
    FACE_DOWN = "row {row}, column {column} has not been reached yet"
    BAD_GROUPS = "a group cannot be empty, and no seat can be named twice"
    BLANK_ANSWER = "seat {seat} left this box blank"


class IllegalMove(ValueError):
    """A move that the rules do not allow. Its text says why."""

    def __init__(self, why: RefusalReason, facts: dict[str, object] | None = None) -> None:
        super().__init__(why, facts)
        self.why = why
        self.facts = facts or {}

    def __str__(self) -> str:
        return self.why.value.format(**self.facts)


class BadRecord(ValueError):
    """A record that cannot be played out. Its text names what is wrong."""


class NewerRecord(BadRecord):
    """One that a later version wrote. It is not damaged."""


class BadComponents(ValueError):
    """A component set with mistakes, each given with its place."""

    def __init__(self, mistakes: Iterable[str]) -> None:
        self.mistakes = tuple(mistakes)
        super().__init__(self.mistakes)

    def __str__(self) -> str:
        return "; ".join(self.mistakes)
