"""Turns the events of a move into cues, each with the state to draw while it plays.

No rule is worked out here: an event says what changed, and the last cue gives way to the real state.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.grumblestone import events as ev
from game.engine.grumblestone.moves import End, Move, Roll
from game.engine.grumblestone.state import Freeze, Laid, Phase, State
from game.engine.grumblestone.tumble import with_die
from game.engine.grumblestone.turn import with_player
from game.engine.protocol import Step

FLIGHT = 0.35
STAGGER = 0.07
BANNER = 1.1

_SECONDS: dict[type[ev.Event], float] = {
    ev.Restocked: 0.4,
    ev.TurnBegan: BANNER,
    ev.Rolled: 1.05,
    ev.Froze: 1.0,
    ev.DieChanged: 0.4,
    ev.Healed: 0.45,
    ev.Hurt: 0.5,
    ev.Attacked: 1.0,
    ev.Placed: 0.14,
    ev.Banished: FLIGHT,
    ev.BoughtPerpetual: FLIGHT,
    ev.Unlocked: 1.6,
    ev.Crumbled: 1.4,
    ev.Ended: 0.5,
}


class Intent(NamedTuple):
    """The computer reaches for a control, before the move is shown."""

    move: Move

    @property
    def seconds(self) -> float:
        return 0.4 if isinstance(self.move, Roll | End) else 1.0


class Cue(NamedTuple):
    event: ev.Event | Intent
    before: State
    state: State
    told: int
    """How many of the game's events the log may tell so far."""
    aimed: tuple[ev.Attacked, State] | None = None
    """The attack that is playing out, and the state that it was aimed from."""


def cues(state: State, steps: Sequence[Step[State, Move, ev.Event]], told: int) -> Iterator[tuple[Cue, float]]:
    """Each cue with its length in seconds. `told` counts the events before these steps."""
    for step in steps:
        aimed = None
        if isinstance(step.move, End):
            # Between turns, so that nothing can be bought while the board slides.
            state = replace(state, phase=Phase.DEAL)
        for event in step.events:
            before, state = state, shown_after(state, event, step.state)
            if isinstance(event, ev.Attacked):
                aimed = event, state
            # What is still in the air has not changed any number yet, and a die that rolls is not yet told.
            landing = isinstance(event, ev.Rolled | ev.Froze | ev.DieChanged | ev.Attacked)
            yield Cue(event, before, _during(before, state, event), told + (not landing), aimed), _seconds(event)
            told += 1
        state = step.state


def _seconds(event: ev.Event) -> float:
    if isinstance(event, ev.Fired):
        return 0.25 + FLIGHT + STAGGER * min(sum(event.haul), 10)
    if isinstance(event, ev.Hurt) and event.cause in (ev.Cause.REROLL, ev.Cause.NUDGE):
        # The price was on the button. A pause here would leave the old dice on offer.
        return 0
    return _SECONDS.get(type(event), 0)


def _during(before: State, after: State, event: ev.Event) -> State:
    match event:
        case ev.Fired():
            return replace(after, players=before.players)
        case ev.Froze() | ev.BoughtPerpetual():
            return before
    return after


def shown_after(state: State, event: ev.Event, real: State) -> State:
    def changed(seat: int, **fields: object) -> State:
        return with_player(state, seat, replace(state.players[seat], **fields))

    player = state.active
    match event:
        case ev.Restocked(market, bag):
            return replace(state, market=market, bag=bag)
        case ev.TurnBegan(seat, number):
            return replace(state, phase=Phase.ROLL, turn=seat, round=number, dice=(), rows=(), columns=())
        case ev.Rolled(_, dice):
            return replace(state, phase=Phase.TUMBLE, dice=dice)
        case ev.Froze(seat, number):
            return replace(state, freeze=Freeze(seat, number))
        case ev.Thawed():
            return replace(state, freeze=None)
        case ev.DieChanged(_, die, value):
            return replace(state, dice=with_die(state.dice, die, value))
        case ev.Fired(seat, rows, columns, haul):
            state = changed(seat, shields=haul.shields, grumbles=player.grumbles + haul.grumbles)
            return replace(state, phase=Phase.RUMBLE, dice=(), rows=rows, columns=columns, haul=haul)
        case ev.Attacked(attack=attack):
            return replace(state, haul=state.haul._replace(attack=attack))
        case ev.Healed(seat, hearts):
            return changed(seat, hearts=state.players[seat].hearts + hearts)
        case ev.Hurt(seat, hearts):
            return changed(seat, hearts=state.players[seat].hearts - hearts)
        case ev.Placed(seat, tile, cells, price):
            laid = (*player.laid, Laid(tile, cells))
            state = changed(seat, grumbles=player.grumbles - price, laid=laid, mat=real.players[seat].mat)
            return replace(state, market=real.market)
        case ev.Banished(seat, _, price):
            return replace(changed(seat, grumbles=player.grumbles - price), market=real.market)
        case ev.Unlocked(seat, level):
            return changed(seat, level=level)
        case ev.BoughtPerpetual() | ev.Ended():
            return real
    return state
