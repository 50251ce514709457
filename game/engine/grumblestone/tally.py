"""Sums of a game's events, for the score sheet."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.engine.grumblestone.events import (
    Attacked,
    Banished,
    Cause,
    Event,
    Fired,
    GiantHurt,
    Healed,
    Hurt,
    Pilfered,
    Placed,
    Smashed,
    ThreatFired,
)
from game.engine.grumblestone.state import State


@dataclass
class Tally:
    damage_dealt: int = 0
    damage_taken: int = 0
    blocked: int = 0
    healed: int = 0
    spent: int = 0
    """Hearts paid for rerolls, nudges and boosts."""
    earned: int = 0
    placed: int = 0
    banished: int = 0
    given: int = 0
    smashed: int = 0


def tally(events: Iterable[Event], seats: int) -> list[Tally]:
    tallies = [Tally() for _ in range(seats)]
    for event in events:
        match event:
            case Hurt(seat, hearts, cause, by) if by is not None or cause in (
                Cause.LANDSLIDE,
                Cause.GIANT,
                Cause.THORNS,
            ):
                tallies[seat].damage_taken += hearts
                if by is not None:
                    tallies[by].damage_dealt += hearts
            case Hurt(seat, hearts, Cause.REROLL | Cause.NUDGE | Cause.BOOST):
                tallies[seat].spent += hearts
            case Attacked(_, target, attack, damage):
                tallies[target].blocked += attack - damage
            case Healed(seat, hearts):
                tallies[seat].healed += hearts
            case Fired(seat, haul=haul):
                tallies[seat].earned += haul.grumbles
            case Placed(seat, given_by=None):
                tallies[seat].placed += 1
            case Placed(given_by=int(seat)):
                tallies[seat].given += 1
            case Smashed(seat):
                tallies[seat].smashed += 1
            case GiantHurt(hearts, by=seat):
                tallies[seat].damage_dealt += hearts
            case ThreatFired(seat, blow):
                tallies[seat].blocked += blow.attack + blow.rage - blow.damage
            case Pilfered(seat, grumbles):
                tallies[seat].earned += grumbles
            case Banished(seat):
                tallies[seat].banished += 1
    return tallies


def stars(state: State) -> int:
    """For toppling a giant: 1, and one more for each third of their starting hearts that the weakest golem has left."""
    if not (state.giant and state.winners):
        return 0
    return min(
        3, 1 + min(3 * player.hearts // state.components.golems[player.golem].hearts for player in state.players)
    )
