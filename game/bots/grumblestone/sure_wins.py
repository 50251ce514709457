"""Every way to win this turn that needs no luck. The search is exhaustive, and no estimate has a say in it."""

from collections import deque
from collections.abc import Iterator

from game.bots.grumblestone.holes import cheapest_filling
from game.bots.grumblestone.search import after
from game.engine.grumblestone.grumble import perpetual_purchases
from game.engine.grumblestone.moves import Move, Nudge, Place
from game.engine.grumblestone.state import Phase, State
from game.engine.grumblestone.tumble import die_changes, ways_to_assign

Plan = tuple[Move, ...]
"""Moves of one turn, in order."""


def sure_win(state: State) -> Plan | None:
    """With the fewest moves before the dice fire."""
    return next(sure_wins(state), None)


def sure_wins(state: State) -> Iterator[Plan]:
    """One for each different way to fire the dice and win."""
    if state.phase is not Phase.TUMBLE:
        if (plan := _finish(state, state.turn)) is not None:
            yield plan
        return
    # Breadth first, so each pair of dice is reached with the most hearts left.
    waiting, seen = deque[tuple[State, Plan]]([(state, ())]), {_prepared(state)}
    while waiting:
        here, so_far = waiting.popleft()
        for way in ways_to_assign(here):
            if (rest := _finish(after(here, way), state.turn)) is not None:
                yield (*so_far, way, *rest)
        nudges = [change for change in die_changes(here) if isinstance(change, Nudge)]
        swords = [purchase for purchase in perpetual_purchases(here) if purchase.kind == "attack"]
        for move in list[Move]((*swords, *nudges)):
            if (key := _prepared(changed := after(here, move))) not in seen:
                seen.add(key)
                waiting.append((changed, (*so_far, move)))


def _prepared(state: State) -> tuple[int, ...]:
    return *sorted(state.dice), len(state.active.perpetuals)


def _finish(state: State, seat: int) -> Plan | None:
    """Once the dice have fired."""
    if state.ending:
        return () if seat in state.winners else None
    if state.phase is Phase.RUMBLE:
        for attack in state.mode.attacks(state):
            if (rest := _finish(after(state, attack), seat)) is not None:
                return (attack, *rest)
    return _filling(state) if state.phase is Phase.GRUMBLE and not state.giant else None


def _filling(state: State) -> Plan | None:
    offers = [(name, state.components.tile(name), price) for name, price in state.offers]
    filling = cheapest_filling(state.active.mat.cover, tuple([(tile, price) for _, tile, price in offers]))
    if filling is None or filling.price > state.active.grumbles:
        return None
    moves = []
    for laid, cells in filling.placements:
        # Two tiles may be drawn alike. The cheaper comes first.
        offer = next(offer for offer in offers if offer[1] is laid)
        offers.remove(offer)
        moves.append(Place(offer[0], cells))
    return tuple(moves)
