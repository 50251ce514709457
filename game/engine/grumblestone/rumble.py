"""RUMBLE: the lines fire, and the attack goes at a rival."""

from functools import lru_cache

from msgspec.structs import replace

from game.engine.errors import IllegalMove
from game.engine.grumblestone.components import Kind
from game.engine.grumblestone.events import Attacked, Cause, Ending, Fired
from game.engine.grumblestone.icons import Haul
from game.engine.grumblestone.moves import Attack
from game.engine.grumblestone.refusals import GolemRefusal
from game.engine.grumblestone.state import Log, Phase, State
from game.engine.grumblestone.turn import heal, hurt, pay_hearts, settle, with_player


def fire(state: State, rows: tuple[int, ...], columns: tuple[int, ...], log: Log) -> State:
    seat, player = state.turn, state.active
    haul = player.mat.haul(rows, columns)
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
    seat, target, strength = state.turn, state.players[move.target], state.haul.attack
    if move.boost:
        boost = state.active.power.boost
        if boost is None:
            raise IllegalMove(GolemRefusal.NO_BOOST)
        state = pay_hearts(state, boost.hearts, Cause.BOOST, log)
        strength += boost.attack
    damage = max(0, strength - target.shields)
    log.append((Attacked(seat, move.target, strength, damage), state))
    state = hurt(state, move.target, damage, Cause.ATTACK, log, by=seat)
    if damage:
        state = hurt(state, seat, target.power.strike_back, Cause.STRIKE_BACK, log, by=move.target)
    return settle(replace(state, phase=Phase.GRUMBLE), Ending.KNOCKOUT, log)


def attacks(state: State) -> list[Attack]:
    boosts = (False, True) if state.can_boost else (False,)
    return [Attack(target, boost) for target in state.rivals for boost in boosts]
