"""What every part of Gruble's table is handed, and what a phase must draw."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from game.engine.gruble.events import Event
from game.engine.gruble.lexicon import Lexicon
from game.engine.gruble.moves import Move
from game.engine.gruble.state import SheetBox, State
from game.session.gruble.findings import HIDDEN, box_title
from game.ui.common.characters import Character
from game.ui.gruble.labels import mascot, members_text
from game.ui.kit.frame import Frame
from game.ui.kit.text.typeset import printable

E = TypeVar("E")

ONWARD = ("return", "space")
"""The keys of the one button that leads on."""


class Reveal:
    """The answers in a box turn face up, one player at a time."""


class Pondering:
    """The computer takes a moment, as a person would."""


class GrubleCue(NamedTuple):
    event: Event | Reveal | Pondering
    state: State


class GrubleTable(NamedTuple):
    """The table as one frame shows it. While a cue plays, `state` lags behind the real game."""

    state: State
    names: Sequence[str]
    lexicon: Lexicon
    play: Callable[[Move], None]
    cue: GrubleCue | None = None
    progress: float = 1

    @property
    def seats(self) -> range:
        return range(len(self.names))

    def mascot(self, seat: int) -> Character:
        return mascot(self.state.mascot(seat))

    def with_members(self, seat: int) -> str:
        """The seat's name, and who is in its team."""
        members = self.state.seats[seat].members
        return f"{self.names[seat]} ({members_text(members)})" if members else self.names[seat]

    @property
    def has_bots(self) -> bool:
        return any(seat.bot for seat in self.state.seats)

    def title(self, category: str) -> str:
        return printable(self.state.components.title(category))

    def box_title(self, box: SheetBox) -> str:
        return printable(box_title(self.state, box))

    def answer(self, seat: int, box: SheetBox) -> str:
        """As the big screen may show it."""
        answer = self.state.answer(seat, box)
        return HIDDEN if self.lexicon.hides(self.state, box, answer) else printable(answer).strip()

    def playing(self, kind: type[E]) -> E | None:
        return self.cue.event if self.cue and isinstance(self.cue.event, kind) else None


class SheetPhaseView:
    def prompt(self, ui: Frame, table: GrubleTable) -> str:
        raise NotImplementedError

    def draw(self, ui: Frame, table: GrubleTable) -> None:
        raise NotImplementedError
