"""Turns the events of a move into cues, each with the state to draw while it plays. The engine gives those states."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.grumblestone import events as ev
from game.engine.grumblestone.game import GRUMBLESTONE
from game.engine.grumblestone.giant import Giant
from game.engine.grumblestone.giant_turn import giant_of
from game.engine.grumblestone.moves import Banish, Deal, End, Give, Move, Place, Roll
from game.engine.grumblestone.state import Phase, State
from game.engine.protocol import Step
from game.ui.grumblestone.firing import Firing, Link
from game.ui.grumblestone.giant_labels import giant_character
from game.ui.kit.timeline import Beat

FLIGHT = 0.35
STAGGER = 0.07

_BEATS: dict[type[ev.Event], Beat] = {
    ev.Restocked: Beat(0.2),
    ev.TurnBegan: Beat(1.1, {0: "turn"}, 0.5),
    ev.Rolled: Beat(0.5, {0: "dice"}, 0.75),
    ev.Froze: Beat(0.55, {0: "die", 0.55: "freeze"}, 0.7),
    ev.DieChanged: Beat(0.3, {0: "die"}),
    ev.Healed: Beat(0.22, {0: "heart"}, 0.5),
    ev.Hurt: Beat(0.35, {0: "attack"}, 0.5),
    ev.Attacked: Beat(FLIGHT),
    ev.Placed: Beat(0.14, {0: "tile"}),
    ev.Banished: Beat(FLIGHT, {0: "banish"}, 0),
    ev.BoughtPerpetual: Beat(FLIGHT, {0: "card"}),
    ev.Unlocked: Beat(1.2, {0: "power"}, 0.7),
    ev.Crumbled: Beat(1.8, {0.1: "crumble"}, 0.8),
    ev.Ended: Beat(0.5),
    ev.Pilfered: Beat(0.4, {0: "pilfer"}, 0.5),
    ev.GiantRolled: Beat(0.35, {0: "die"}),
    ev.Struck: Beat(0.4, {}, 0.8),
    ev.Smashed: Beat(0.7, {0: "smash"}, 0.2),
    ev.GiantHurt: Beat(0.4, {0: "attack"}, 0.5),
    ev.Enraged: Beat(0.9, {0: "rage"}, 0.5),
}


class BotMove(NamedTuple):
    """The computer reaches for a control, before the move is shown."""

    move: Move

    def beat(self, *, watched: bool) -> Beat:
        """Watched from a person's own seat it has no controls to reach for, and only a tile takes time."""
        if watched:
            return Beat(0.4 * isinstance(self.move, Place | Give | Banish))
        return Beat(0.4 if isinstance(self.move, Roll | End) else 1.0)


class SeatKept(NamedTuple):
    """In place of a turn's banner, where nobody changes seats."""

    is_mine: bool

    @property
    def beat(self) -> Beat:
        return Beat(0.05, {0: "turn"}) if self.is_mine else Beat(0.15)


class Refired(NamedTuple):
    """PRISM or the echoes fire cells once more: after a golem's lines, or before a giant's blow."""

    sound: str
    links: tuple[Link, ...]
    by_giant: bool = False

    @property
    def beat(self) -> Beat:
        return Beat(0.3 + STAGGER * min(len(self.links), 2), {0: self.sound}, 0.45)


class GiantWakes(NamedTuple):
    """Before the deal."""


@dataclass(frozen=True, eq=False, slots=True)
class GolemCue:
    event: ev.Event | BotMove | SeatKept | Refired | GiantWakes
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
        if state.giant and isinstance(step.move, Deal):
            yield GolemCue(GiantWakes(), state, state, told), Beat(1.7, {0.1: _voice(state.giant)}, 0.6)
        for number, (event, after) in enumerate(GRUMBLESTONE.unfold(state, step.move)):
            before, state = state, after
            if isinstance(event, ev.Attacked):
                aimed = event, state
            # What is still in the air has not changed any number yet, and a die that rolls is not yet told.
            landing = isinstance(event, ev.Rolled | ev.Froze | ev.DieChanged | ev.Attacked | ev.GiantRolled | ev.Struck)
            falling = frozenset(later.seat for later in step.events[number:] if isinstance(later, ev.Crumbled))
            shown = _during(before, state, event)
            if state.giant and isinstance(step.move, End):
                shown = _in_the_giants_turn(shown, event)
            cue = GolemCue(event, before, shown, told + (not landing), aimed, falling)
            if isinstance(event, ev.ThreatFired) and (echoes := _giants_echoes(giant_of(before))).links:
                yield GolemCue(echoes, before, shown, told), echoes.beat
            yield cue, beat(event, state)
            for refired in _refirings(state) if isinstance(event, ev.Fired) else ():
                yield GolemCue(refired, before, shown, cue.told), refired.beat
            told += 1
        state = step.state


def beat(event: ev.Event, state: State) -> Beat:
    if state.giant and (own := _against_a_giant(event, state.giant)):
        return own
    if isinstance(event, ev.Fired):
        return Beat(FLIGHT + STAGGER * min(sum(event.haul), 2), {0.7: "grumble"} if event.haul.grumbles else {})
    if isinstance(event, ev.Attacked) and event.damage < event.attack:
        return Beat(FLIGHT, {0.65: "shield"})
    if isinstance(event, ev.Hurt) and event.cause in (ev.Cause.REROLL, ev.Cause.NUDGE):
        # The price was on the button. A pause here would leave the old dice on offer.
        return Beat(0)
    return _BEATS.get(type(event), Beat(0))


def _against_a_giant(event: ev.Event, giant: Giant) -> Beat | None:
    match event:
        case ev.Struck(_seat, attack, damage) if damage < attack:
            return Beat(0.4, {0.55: "shield"}, 0.8)
        case ev.ThreatFired(blow=blow):
            return Beat(0.6, {0: _voice(giant)} | ({0.6: "shield"} if blow.shields else {}), 0.75)
        case ev.GiantTook(tile, cells, price):
            return Beat((0.55 if price else 0.3) * bool(tile), {0.7: "tile" if cells else "banish"}, 0.6)
        case ev.GiantLevelled(level, before):
            return Beat(1.4, {0: _voice(giant) if level > before else "power"}, 0.7)
        case ev.Placed(given_by=int()):
            return Beat(0.6, {0: "tile"})
        case ev.Ended(ending=ev.Ending.TOPPLED):
            return Beat(2.4, {0.1: "topple"}, 0.8)
    return None


def _voice(giant: Giant) -> str:
    return f"giant-{giant_character(giant.id, giant.card).id}"


def _refirings(fired: State) -> list[Refired]:
    firing = Firing.of(fired.active.mat, (fired.rows, fired.columns), fired.active.power.prism)
    chains = Refired("prism", firing.by_prism), Refired("echo", firing.by_echoes)
    return [chain for chain in chains if chain.links]


def _giants_echoes(giant: Giant) -> Refired:
    return Refired("echo", Firing.of(giant.mat, (giant.rows, giant.columns)).by_echoes, by_giant=True)


def _in_the_giants_turn(state: State, event: ev.Event) -> State:
    """Nothing can be bought meanwhile, and a threat that has fired is no longer lit."""
    giant = giant_of(state)
    if not isinstance(event, ev.Restocked | ev.ThreatFired):
        giant = replace(giant, rows=(), columns=())
    return replace(state, giant=giant, phase=Phase.DEAL if state.phase is Phase.GRUMBLE else state.phase)


def _during(before: State, after: State, event: ev.Event) -> State:
    match event:
        case ev.Fired():
            return replace(after, players=before.players)
        case ev.Froze() | ev.BoughtPerpetual() | ev.ThreatFired():
            return before
        case ev.GiantTook():
            return replace(after, giant=before.giant)
        case ev.Restocked():
            # Between turns, so that nothing can be bought while the board slides.
            return replace(after, phase=Phase.DEAL)
    return after
