"""A Gruble position."""

from enum import StrEnum
from functools import cache
from typing import Annotated, NamedTuple

import msgspec

from game.engine.gruble.components import MOST_PLAYERS, SIZE, SMALLEST_SIZE, Components
from game.engine.gruble.events import Event
from game.engine.gruble.moves import Groups
from game.engine.gruble.series import SheetSeries
from game.engine.protocol import BaseSeat

DEFAULT_SECONDS = 300

Seconds = Annotated[int, msgspec.Meta(ge=1, le=24 * 60 * 60)]
Mascot = Annotated[int, msgspec.Meta(ge=0, lt=MOST_PLAYERS)]
SheetSize = Annotated[int, msgspec.Meta(ge=SMALLEST_SIZE, le=SIZE)]


class Phase(StrEnum):
    ROLL = "roll"
    LETTER = "letter"
    DRAW = "draw"
    CATEGORY = "category"
    WRITE = "write"
    JUDGE = "judge"
    OVER = "over"


BUILDING = (Phase.ROLL, Phase.LETTER, Phase.DRAW, Phase.CATEGORY)


class SheetBox(NamedTuple):
    row: int
    column: int


@cache
def boxes_of(size: int) -> tuple[SheetBox, ...]:
    """In the order of judging: down the first column, then down the second."""
    return tuple(SheetBox(row, column) for column in range(1, size + 1) for row in range(1, size + 1))


BOXES = boxes_of(SIZE)
"""The published sheet's, which is the largest. A game's own are `State.boxes`."""


class Seat(BaseSeat, frozen=True):
    paper: bool = False
    phone: bool = False
    child: bool = False
    """Its slips score even where spelling counts, and it may ask for hints."""
    members: tuple[str, ...] = ()
    """The people of a team."""
    seconds: Seconds | None = None
    mascot: Mascot | None = None

    @property
    def on_phone(self) -> bool:
        return self.phone and not (self.paper or self.bot)

    @property
    def on_keyboard(self) -> bool:
        return not (self.phone or self.paper or self.bot)


class Options(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    seconds: Seconds | None = DEFAULT_SECONDS
    spelling_counts: bool = False
    classroom: bool = False
    """Coarse answers are hidden, and their questions lean to No."""
    size: SheetSize = SIZE
    spell: Seconds | None = None
    """Keyboard seats take their time in turns of this length."""
    match: SheetSeries | None = None


class State(msgspec.Struct, frozen=True):
    components: Components
    options: Options
    seats: tuple[Seat, ...]
    deck: tuple[str, ...]
    """Sorted, so it tells what is left and nothing of what comes next."""
    sheets: tuple[tuple[str, ...], ...]
    phase: Phase = Phase.ROLL
    letters: tuple[str, ...] = ()
    categories: tuple[str, ...] = ()
    finished: frozenset[int] = frozenset()
    judgements: tuple[Groups, ...] = ()
    tally: tuple[int, ...] = ()
    """The totals, if the table gave them instead of judging the boxes."""

    @property
    def size(self) -> int:
        """How many letters the finished sheet has, and how many categories."""
        return self.options.size

    @property
    def boxes(self) -> tuple[SheetBox, ...]:
        return boxes_of(self.size)

    @property
    def usual_letters(self) -> list[str]:
        """Those on the dice, which leave out the letters that few words start with. If too few, the alphabet."""
        alphabet, faces = self.components.alphabet, "".join(self.components.dice)
        on_dice = [letter for letter in alphabet if letter in faces]
        return on_dice if len(on_dice) >= self.size else list(alphabet)

    @property
    def resting_letters(self) -> frozenset[str]:
        """Those that a match keeps off this sheet."""
        series = self.options.match
        return series.resting_letters(set(self.usual_letters) - set(self.letters)) if series else frozenset()

    @property
    def taken_letters(self) -> frozenset[str]:
        return self.resting_letters.union(self.letters)

    @property
    def cards_in_play(self) -> list[str]:
        """The set's categories, without those that a match keeps off this sheet."""
        cards, series = self.components.categories, self.options.match
        resting = series.resting_cards(cards, self.size) if series else ()
        return [card for card in cards if card not in resting]

    @property
    def builder(self) -> int:
        """Whose turn it is to add a letter and a category."""
        return len(self.categories) % len(self.seats)

    @property
    def writing(self) -> list[int]:
        """The seats that have yet to finish."""
        return [seat for seat in range(len(self.seats)) if seat not in self.finished]

    @property
    def next_box(self) -> SheetBox | None:
        return self.boxes[len(self.judgements)] if self.phase is Phase.JUDGE else None

    def order(self, box: SheetBox) -> int:
        """Its place in `boxes` and on a seat's sheet."""
        return (box.column - 1) * self.size + box.row - 1

    def mascot(self, seat: int) -> int:
        chosen = self.seats[seat].mascot
        return seat if chosen is None else chosen

    def answer(self, seat: int, box: SheetBox) -> str:
        return self.sheets[seat][self.order(box)]

    def judgement(self, box: SheetBox) -> Groups | None:
        return self.judgements[place] if (place := self.order(box)) < len(self.judgements) else None

    def can_score(self, seat: int, box: SheetBox) -> bool:
        """A blank box scores nothing, but a paper seat's boxes only look blank."""
        return self.seats[seat].paper or bool(self.answer(seat, box).strip())

    def seconds_for(self, seat: int) -> int | None:
        return self.seats[seat].seconds or self.options.seconds


Log = list[tuple[Event, State]]
"""What happened in a move: each event, with the state that it left."""
