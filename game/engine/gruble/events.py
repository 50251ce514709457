"""What happens in Gruble."""

import msgspec


class Rolled(msgspec.Struct, frozen=True):
    die: int
    face: str
    taken: bool
    """The letter is on the sheet already, or rests in this match, so the player rolls again."""


class LetterAdded(msgspec.Struct, frozen=True):
    row: int
    letter: str


class Drew(msgspec.Struct, frozen=True):
    card: str


class CategoryAdded(msgspec.Struct, frozen=True):
    column: int
    category: str


class Finished(msgspec.Struct, frozen=True):
    seat: int


class Judged(msgspec.Struct, frozen=True):
    row: int
    column: int
    points: tuple[int, ...]


Event = Rolled | LetterAdded | Drew | CategoryAdded | Finished | Judged
