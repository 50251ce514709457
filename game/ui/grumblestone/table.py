"""What every part of the table is handed, and what a phase must draw."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from game.engine.grumblestone.events import DieChanged, Event, Froze, GiantRolled, Rolled
from game.engine.grumblestone.game import GRUMBLESTONE
from game.engine.grumblestone.giant import Giant
from game.engine.grumblestone.giant_turn import giant_of
from game.engine.grumblestone.moves import Banish, Move
from game.engine.grumblestone.state import Phase, State
from game.engine.grumblestone.turn import with_player
from game.engine.match import refusal
from game.engine.protocol import Level
from game.ui.common.characters import CHARACTERS, Character
from game.ui.grumblestone.cues import GolemCue
from game.ui.grumblestone.giant_labels import giant_character
from game.ui.grumblestone.labels import refusal_text
from game.ui.grumblestone.seats import seen_from
from game.ui.kit.frame import Frame
from game.ui.kit.svg import Figure
from game.ui.kit.theme import mix
from game.ui.kit.widgets.shapes import die

E = TypeVar("E", bound=Event)

GIANT = -1
"""In place of a seat."""


class GolemTable(NamedTuple):
    """The table as one frame shows it. While a cue plays, `state` lags behind the real game."""

    state: State
    names: Sequence[str]
    bots: Sequence[Level | None]
    play: Callable[[Move], None]
    cue: GolemCue | None = None
    clock: Callable[[], float] = lambda: 1
    seat: int | None = None
    """The one that it is seen from, if not that whose turn it is."""
    forbids: Callable[[Move], str] = lambda _move: ""
    """Why this table refuses a move that the rules allow, if it does."""

    @property
    def progress(self) -> float:
        """Through the cue. `TableView.draw` must know of each panel that moves with it, or keeps it still."""
        return self.clock()

    @property
    def is_watched(self) -> bool:
        """Whether the turn is seen from another's seat."""
        return self.seat not in (None, self.state.turn)

    @property
    def is_winding_up(self) -> bool:
        """From a turn's end to the next one's start, while the board is restocked and a giant acts."""
        return self.state.phase is Phase.DEAL and bool(self.state.rows or self.state.columns)

    @property
    def from_my_seat(self) -> "GolemTable":
        return (
            self._replace(state=seen_from(self.state, self.seat)) if self.seat is not None and self.is_watched else self
        )

    @property
    def name(self) -> str:
        return self.names[self.state.turn]

    @property
    def giant(self) -> Giant:
        return giant_of(self.state)

    def golem(self, seat: int | None = None) -> Character:
        if seat == GIANT:
            return giant_character(self.giant.id, self.giant.card)
        return CHARACTERS[self.state.players[self.state.turn if seat is None else seat].golem]

    def playing(self, kind: type[E]) -> E | None:
        return self.cue.event if self.cue and isinstance(self.cue.event, kind) else None

    @property
    def is_rolling(self) -> bool:
        changed = self.playing(DieChanged)
        thrown = self.cue and isinstance(self.cue.event, Rolled | Froze | GiantRolled)
        return bool(thrown or (changed and changed.rerolled))

    def refusal(self, move: Move) -> str:
        return self.forbids(move) or refusal_text(refusal(GRUMBLESTONE, self.state, move))

    def cannot_buy(self, tile: str) -> str:
        return self.refusal(Banish(tile))

    def as_if_buying(self, tile: str) -> "GolemTable":
        """So that a tile can be tried at any time, and whatever it costs."""
        state = self.state
        buyer = replace(state.active, grumbles=max(state.active.grumbles, state.tile_price(tile)))
        return self._replace(state=replace(with_player(state, state.turn, buyer), phase=Phase.GRUMBLE))

    def preview(self, move: Move) -> tuple[State, tuple[Event, ...]]:
        """What a move without chance would do."""
        return GRUMBLESTONE.apply(self.state, move)

    def die(self, value: int, size: float, angle: float = 0, lift: float = 0, seat: int | None = None) -> Figure:
        golem = self.golem(seat)
        return die(size, mix(golem.light, golem.dark, 0.55), value, angle=angle, lift=lift)


class Lines(NamedTuple):
    rows: tuple[int, ...] = ()
    columns: tuple[int, ...] = ()

    def joined(self, other: "Lines") -> "Lines":
        return Lines(tuple(sorted(self.rows + other.rows)), tuple(sorted(self.columns + other.columns)))


class MatMarks(NamedTuple):
    """What a phase wants shown on the mat."""

    dice: Lines = Lines()
    lit: Lines = Lines()
    sockets: Lines = Lines()
    """Where the die in hand may go."""
    completed: Lines = Lines()
    owner: int | None = None
    """Against a giant, the seat whose mat lies on the board."""
    move: Move | None = None
    """The one that the player is weighing."""


class TurnPhaseView:
    """One phase's controls."""

    def prompt(self, ui: Frame, table: GolemTable) -> str:
        raise NotImplementedError

    def draw_actions(self, ui: Frame, table: GolemTable) -> None:
        raise NotImplementedError

    def marks(self, ui: Frame, table: GolemTable) -> MatMarks:
        return MatMarks(dice=Lines(table.state.rows, table.state.columns))

    def draw_on_top(self, ui: Frame, table: GolemTable) -> None:
        """Whatever is carried, or lies over the other panels."""
