"""RUMBLE: the lines fire, and the attack goes at a rival or a giant."""

from functools import lru_cache

from msgspec.structs import replace

from game.engine.errors import IllegalMove
from game.engine.grumblestone.components import Kind
from game.engine.grumblestone.events import Attacked, Cause, Ending, Fired, Pilfered, Smashed, Struck
from game.engine.grumblestone.giant_turn import giant_of, hurt_giant, relay
from game.engine.grumblestone.icons import Haul
from game.engine.grumblestone.moves import Attack, Smash, Strike
from game.engine.grumblestone.refusals import GolemRefusal
from game.engine.grumblestone.state import Log, Phase, State
from game.engine.grumblestone.turn import heal, hurt, pay_hearts, settle, with_player


def fire(state: State, rows: tuple[int, ...], columns: tuple[int, ...], log: Log) -> State:
    seat, player = state.turn, state.active
    haul = player.mat.haul(rows, columns, player.power.prism)
    if owned := player.perpetuals:
        haul = _with_perpetuals(haul, owned)
    state = with_player(state, seat, replace(player, shields=haul.shields, grumbles=player.grumbles + haul.grumbles))
    state = replace(state, phase=Phase.RUMBLE, dice=(), rows=rows, columns=columns, haul=haul)
    log.append((Fired(seat, rows, columns, haul), state))
    state = heal(state, seat, haul.hearts, Cause.MAT, log)
    return state if haul.attack or state.can_boost else replace(state, phase=Phase.GRUMBLE)


@lru_cache(maxsize=1024)
def _with_perpetuals(haul: Haul, owned: tuple[Kind, ...]) -> Haul:
    return haul._replace(attack=haul.attack + owned.count("attack"), shields=haul.shields + owned.count("shield"))


def attack(state: State, move: Attack, log: Log) -> State:
    if move.target not in state.rivals:
        raise IllegalMove(GolemRefusal.NOT_A_RIVAL, {"seat": move.target})
    seat, target, strength = state.turn, state.players[move.target], state.attack(boost=move.boost)
    state, damage = _pay_for_boost(state, move.boost, log), max(0, strength - target.shields)
    log.append((Attacked(seat, move.target, strength, damage), state))
    state = hurt(state, move.target, damage, Cause.ATTACK, log, by=seat)
    if damage:
        state = _pilfer(state, move.target, log)
        state = hurt(state, seat, target.power.strike_back, Cause.STRIKE_BACK, log, by=move.target)
    return settle(replace(state, phase=Phase.GRUMBLE), Ending.KNOCKOUT, log)


def strike(state: State, move: Strike, log: Log) -> State:
    giant, strength = giant_of(state), state.attack(boost=move.boost)
    state, damage = _pay_for_boost(state, move.boost, log), max(0, strength - giant.threat.shields)
    log.append((Struck(state.turn, strength, damage), state))
    if damage:
        state = _pilfer(hurt_giant(state, damage, Cause.ATTACK, log), None, log)
        state = hurt(state, state.turn, giant.power.thorns, Cause.THORNS, log)
    return settle(replace(state, phase=Phase.GRUMBLE), Ending.KNOCKOUT, log)


def smash(state: State, move: Smash, log: Log) -> State:
    laid, strength = giant_of(state).laid, state.attack(boost=move.boost)
    if (cells := dict(laid).get(move.tile)) is None:
        raise IllegalMove(GolemRefusal.NOT_THE_GIANTS, {"tile": move.tile})
    state = _pay_for_boost(state, move.boost, log)
    if len(cells) > strength:
        raise IllegalMove(GolemRefusal.TOO_BIG_TO_SMASH, {"cells": len(cells), "attack": strength})
    left = tuple([other for other in laid if other.tile != move.tile])
    state = relay(replace(state, spoils=move.tile), left, Smashed(state.turn, move.tile, cells), log)
    return replace(state, phase=Phase.GRUMBLE)


def attacks(state: State) -> list[Attack]:
    boosts = (False, True) if state.can_boost else (False,)
    return [Attack(target, boost) for target in state.rivals for boost in boosts]


def _pay_for_boost(state: State, wanted: bool, log: Log) -> State:
    if not wanted:
        return state
    if (boost := state.active.power.boost) is None:
        raise IllegalMove(GolemRefusal.NO_BOOST)
    return pay_hearts(state, boost.hearts, Cause.BOOST, log)


def _pilfer(state: State, target: int | None, log: Log) -> State:
    """From a seat, or else from the giant."""
    thief = state.active
    if not (most := thief.power.pilfers):
        return state
    if target is None:
        giant = giant_of(state)
        taken = min(most, giant.grumbles)
        state = replace(state, giant=replace(giant, grumbles=giant.grumbles - taken))
    else:
        rival = state.players[target]
        taken = min(most, rival.grumbles)
        state = with_player(state, target, replace(rival, grumbles=rival.grumbles - taken))
    if taken:
        state = with_player(state, state.turn, replace(thief, grumbles=thief.grumbles + taken))
        log.append((Pilfered(state.turn, taken, target), state))
    return state
