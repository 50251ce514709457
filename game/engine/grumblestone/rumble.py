"""RUMBLE: the lines fire, and the attack goes at a rival."""

from msgspec.structs import replace

from game.engine.errors import IllegalMove, RefusalReason
from game.engine.grumblestone.events import Attacked, Cause, Event, Fired
from game.engine.grumblestone.mat import Haul
from game.engine.grumblestone.moves import Attack
from game.engine.grumblestone.state import Ending, Phase, State
from game.engine.grumblestone.turn import heal, hurt, pay_hearts, settle, with_player


def fire(state: State, rows: tuple[int, ...], columns: tuple[int, ...], events: list[Event]) -> State:
    seat, player = state.turn, state.active
    attack, hearts, shields, grumbles = haul = player.mat.haul(rows, columns)
    if player.perpetuals:
        attack += player.perpetuals.count("attack")
        shields += player.perpetuals.count("shield")
        haul = Haul(attack, hearts, shields, grumbles)
    events.append(Fired(seat, rows, columns, haul))
    state = with_player(state, seat, replace(player, shields=shields, grumbles=player.grumbles + grumbles))
    state = heal(state, seat, hearts, Cause.MAT, events)
    phase = Phase.RUMBLE if attack or state.can_boost else Phase.GRUMBLE
    return replace(state, phase=phase, dice=(), rows=rows, columns=columns, haul=haul)


def attack(state: State, move: Attack, events: list[Event]) -> State:
    if move.target not in state.rivals:
        raise IllegalMove(RefusalReason.NOT_A_RIVAL, {"seat": move.target})
    seat, target, strength = state.turn, state.players[move.target], state.haul.attack
    if move.boost:
        boost = state.active.power.boost
        if boost is None:
            raise IllegalMove(RefusalReason.NO_BOOST)
        state = pay_hearts(state, boost.hearts, Cause.BOOST, events)
        strength += boost.attack
    damage = max(0, strength - target.shields)
    events.append(Attacked(seat, move.target, strength, damage))
    state = hurt(state, move.target, damage, Cause.ATTACK, events, by=seat)
    if damage:
        state = hurt(state, seat, target.power.strike_back, Cause.STRIKE_BACK, events, by=move.target)
    return settle(replace(state, phase=Phase.GRUMBLE), Ending.KNOCKOUT, events)


def attacks(state: State) -> list[Attack]:
    boosts = (False, True) if state.can_boost else (False,)
    return [Attack(target, boost) for target in state.rivals for boost in boosts]
