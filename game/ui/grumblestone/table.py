"""What every part of the table is handed, and what a phase must draw."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from game.engine.grumblestone.events import Event
from game.engine.grumblestone.game import GRUMBLESTONE
from game.engine.grumblestone.moves import Move
from game.engine.grumblestone.state import State
from game.engine.match import refusal
from game.engine.protocol import Level
from game.ui.common.cast import CAST, Character
from game.ui.grumblestone.show import Cue
from game.ui.grumblestone.words import refusal_text
from game.ui.kit.frame import Frame
from game.ui.kit.shapes import die
from game.ui.kit.svg import Figure
from game.ui.kit.theme import mix

E = TypeVar("E", bound=Event)


class Table(NamedTuple):
    """The table as one frame shows it. While a cue plays, `state` lags behind the real game."""

    state: State
    names: Sequence[str]
    bots: Sequence[Level | None]
    play: Callable[[Move], None]
    cue: Cue | None = None
    clock: Callable[[], float] = lambda: 1

    @property
    def progress(self) -> float:
        """Through the cue. Whatever asks is drawn afresh in every frame, and the rest of the table is kept."""
        return self.clock()

    @property
    def name(self) -> str:
        return self.names[self.state.turn]

    def golem(self, seat: int | None = None) -> Character:
        return CAST[self.state.players[self.state.turn if seat is None else seat].golem]

    def playing(self, kind: type[E]) -> E | None:
        return self.cue.event if self.cue and isinstance(self.cue.event, kind) else None

    def refusal(self, move: Move) -> str:
        return refusal_text(refusal(GRUMBLESTONE, self.state, move))

    def preview(self, move: Move) -> tuple[State, tuple[Event, ...]]:
        """What a move without chance would do."""
        return GRUMBLESTONE.apply(self.state, move)

    def die(self, value: int, size: float, angle: float = 0, lift: float = 0) -> Figure:
        golem = self.golem()
        return die(size, mix(golem.light, golem.dark, 0.55), value, angle=angle, lift=lift)


class Lines(NamedTuple):
    rows: tuple[int, ...] = ()
    columns: tuple[int, ...] = ()

    def joined(self, other: "Lines") -> "Lines":
        return Lines(tuple(sorted(self.rows + other.rows)), tuple(sorted(self.columns + other.columns)))


class Marks(NamedTuple):
    """What a phase wants shown on the mat."""

    dice: Lines = Lines()
    lit: Lines = Lines()
    sockets: Lines = Lines()
    """Where the die in hand may go."""
    completed: Lines = Lines()


class PhaseView:
    """One phase's controls."""

    def prompt(self, ui: Frame, table: Table) -> str:
        raise NotImplementedError

    def draw_actions(self, ui: Frame, table: Table) -> None:
        raise NotImplementedError

    def marks(self, ui: Frame, table: Table) -> Marks:
        return Marks(dice=Lines(table.state.rows, table.state.columns))

    def draw_on_top(self, ui: Frame, table: Table) -> None:
        """Whatever is carried, or lies over the other panels."""
