"""What every phase shares: hearts, crumbling, the passing of the turn and the end of the game.

Each function returns the next state and appends what happened to `events`.
"""

from msgspec.structs import replace

from game.engine.errors import IllegalMove, RefusalReason
from game.engine.grumblestone.events import Cause, Crumbled, Ended, Event, Healed, Hurt, Thawed, TurnBegan
from game.engine.grumblestone.mat import NO_HAUL
from game.engine.grumblestone.moves import Concede
from game.engine.grumblestone.state import Ending, Phase, Player, State


def with_player(state: State, seat: int, player: Player) -> State:
    players = list(state.players)
    players[seat] = player
    return replace(state, players=tuple(players))


def heal(state: State, seat: int, hearts: int, cause: Cause, events: list[Event]) -> State:
    player = state.players[seat]
    healed = hearts and min(hearts, player.max_hearts - player.hearts)
    if not healed:
        return state
    events.append(Healed(seat, healed, cause))
    return with_player(state, seat, replace(player, hearts=player.hearts + healed))


def hurt(state: State, seat: int, hearts: int, cause: Cause, events: list[Event], by: int | None = None) -> State:
    player = state.players[seat]
    lost = min(hearts, player.hearts)
    if not lost:
        return state
    events.append(Hurt(seat, lost, cause, by))
    state = with_player(state, seat, replace(player, hearts=player.hearts - lost))
    if lost == player.hearts:
        events.append(Crumbled(seat))
        state = _thaw(state, seat, events)
    return state


def pay_hearts(state: State, price: int, cause: Cause, events: list[Event]) -> State:
    if not state.active.can_pay(price):
        raise IllegalMove(RefusalReason.LAST_HEART, {"price": price, "hearts": state.active.hearts})
    return hurt(state, state.turn, price, cause, events)


def concede(state: State, _move: Concede, events: list[Event]) -> State:
    state = hurt(state, state.turn, state.active.hearts, Cause.CONCEDE, events)
    return settle(state, Ending.KNOCKOUT, events)


def settle(state: State, ending: Ending, events: list[Event]) -> State:
    """After hearts were lost: ends the game if one golem or none stands, or passes a crumbled golem's turn."""
    standing = tuple([seat for seat, player in enumerate(state.players) if player.hearts])
    if len(standing) <= 1:
        return end_game(state, standing, ending, events)
    return state if state.active.alive else pass_turn(state, events)


def end_game(state: State, winners: tuple[int, ...], ending: Ending, events: list[Event]) -> State:
    events.append(Ended(winners, ending))
    return replace(state, phase=Phase.OVER, dice=(), winners=winners, ending=ending)


def pass_turn(state: State, events: list[Event]) -> State:
    following = state.next_seat
    return begin_turn(replace(state, turn=following, round=state.round + (following < state.turn)), events)


def begin_turn(state: State, events: list[Event]) -> State:
    seat = state.turn
    events.append(TurnBegan(seat, state.round))
    state = replace(state, phase=Phase.ROLL, dice=(), rerolls=0, nudges=0, rows=(), columns=(), haul=NO_HAUL)
    state = _thaw(state, seat, events)
    state = heal(state, seat, state.active.power.cure, Cause.CURE, events)
    first_round = state.options.landslide
    if first_round is None or state.round < first_round:
        return state
    state = hurt(state, seat, state.round - first_round + 1, Cause.LANDSLIDE, events)
    return settle(state, Ending.LANDSLIDE, events)


def _thaw(state: State, seat: int, events: list[Event]) -> State:
    if state.freeze is None or state.freeze.seat != seat:
        return state
    events.append(Thawed(state.freeze.number))
    return replace(state, freeze=None)
