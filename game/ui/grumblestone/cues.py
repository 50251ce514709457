"""Turns the events of a move into cues, each with the state to draw while it plays. The engine gives those states."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.grumblestone import events as ev
from game.engine.grumblestone.game import GRUMBLESTONE
from game.engine.grumblestone.moves import End, Move, Roll
from game.engine.grumblestone.state import Phase, State
from game.engine.protocol import Step
from game.ui.kit.timeline import Beat

FLIGHT = 0.35
STAGGER = 0.07

_BEATS: dict[type[ev.Event], Beat] = {
    ev.Restocked: Beat(0.26),
    ev.TurnBegan: Beat(1.1, {0: "turn"}, 0.5),
    ev.Rolled: Beat(1.05, {0: "dice"}, 0.75),
    ev.Froze: Beat(1.0, {0: "die", 0.55: "freeze"}, 0.7),
    ev.DieChanged: Beat(0.4, {0: "die"}),
    ev.Healed: Beat(0.45, {0: "heart"}, 0.5),
    ev.Hurt: Beat(0.5, {0: "attack"}, 0.5),
    ev.Attacked: Beat(1.0),
    ev.Placed: Beat(0.14, {0: "tile"}),
    ev.Banished: Beat(FLIGHT, {0: "banish"}, 0),
    ev.BoughtPerpetual: Beat(FLIGHT, {0: "card"}),
    ev.Unlocked: Beat(1.6, {0: "power"}, 0.7),
    ev.Crumbled: Beat(1.8, {0.1: "crumble"}, 0.8),
    ev.Ended: Beat(0.5),
}


class BotMove(NamedTuple):
    """The computer reaches for a control, before the move is shown."""

    move: Move

    @property
    def beat(self) -> Beat:
        return Beat(0.4 if isinstance(self.move, Roll | End) else 1.0)


@dataclass(frozen=True, eq=False, slots=True)
class GolemCue:
    event: ev.Event | BotMove
    before: State
    state: State
    told: int
    """How many of the game's events the log may tell so far."""
    aimed: tuple[ev.Attacked, State] | None = None
    """The attack that is playing out, and the state that it was aimed from."""
    falling: frozenset[int] = frozenset()
    """The golems that this move crumbles, until they have been seen to."""


def cues(state: State, steps: Sequence[Step[State, Move, ev.Event]], told: int) -> Iterator[tuple[GolemCue, Beat]]:
    """`told` counts the events before these steps."""
    for step in steps:
        aimed = None
        for number, (event, after) in enumerate(GRUMBLESTONE.unfold(state, step.move)):
            before, state = state, after
            if isinstance(event, ev.Attacked):
                aimed = event, state
            # What is still in the air has not changed any number yet, and a die that rolls is not yet told.
            landing = isinstance(event, ev.Rolled | ev.Froze | ev.DieChanged | ev.Attacked)
            falling = frozenset(later.seat for later in step.events[number:] if isinstance(later, ev.Crumbled))
            yield (
                GolemCue(event, before, _during(before, state, event), told + (not landing), aimed, falling),
                beat(event),
            )
            told += 1
        state = step.state


def beat(event: ev.Event) -> Beat:
    if isinstance(event, ev.Fired):
        return Beat(0.25 + FLIGHT + STAGGER * min(sum(event.haul), 10), {0.7: "grumble"} if event.haul.grumbles else {})
    if isinstance(event, ev.Attacked) and event.damage < event.attack:
        return Beat(1.0, {0.65: "shield"})
    if isinstance(event, ev.Hurt) and event.cause in (ev.Cause.REROLL, ev.Cause.NUDGE):
        # The price was on the button. A pause here would leave the old dice on offer.
        return Beat(0)
    return _BEATS.get(type(event), Beat(0))


def _during(before: State, after: State, event: ev.Event) -> State:
    match event:
        case ev.Fired():
            return replace(after, players=before.players)
        case ev.Froze() | ev.BoughtPerpetual():
            return before
        case ev.Restocked():
            # Between turns, so that nothing can be bought while the board slides.
            return replace(after, phase=Phase.DEAL)
    return after
