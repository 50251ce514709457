"""What every phase shares: hearts, crumbling, the passing of the turn and the end of the game.

Each function returns the next state and appends what happened to the log.
"""

from msgspec.structs import replace

from game.engine.errors import IllegalMove
from game.engine.grumblestone.events import Cause, Crumbled, Ending, Healed, Hurt, Thawed, TurnBegan
from game.engine.grumblestone.icons import NO_HAUL
from game.engine.grumblestone.moves import Concede
from game.engine.grumblestone.refusals import GolemRefusal
from game.engine.grumblestone.state import Log, Phase, Player, State


def with_player(state: State, seat: int, player: Player) -> State:
    players = list(state.players)
    players[seat] = player
    return replace(state, players=tuple(players))


def heal(state: State, seat: int, hearts: int, cause: Cause, log: Log) -> State:
    player = state.players[seat]
    healed = hearts and min(hearts, player.max_hearts - player.hearts)
    if not healed:
        return state
    state = with_player(state, seat, replace(player, hearts=player.hearts + healed))
    log.append((Healed(seat, healed, cause), state))
    return state


def hurt(state: State, seat: int, hearts: int, cause: Cause, log: Log, by: int | None = None) -> State:
    player = state.players[seat]
    lost = min(hearts, player.hearts)
    if not lost:
        return state
    state = with_player(state, seat, replace(player, hearts=player.hearts - lost))
    log.append((Hurt(seat, lost, cause, by), state))
    if lost == player.hearts:
        log.append((Crumbled(seat), state))
        state = _thaw(state, seat, log)
    return state


def pay_hearts(state: State, price: int, cause: Cause, log: Log) -> State:
    if not state.active.can_pay(price):
        raise IllegalMove(GolemRefusal.LAST_HEART, {"price": price, "hearts": state.active.hearts})
    return hurt(state, state.turn, price, cause, log)


def concede(state: State, _move: Concede, log: Log) -> State:
    state = hurt(state, state.turn, state.active.hearts, Cause.CONCEDE, log)
    return settle(state, Ending.KNOCKOUT, log)


def settle(state: State, ending: Ending, log: Log) -> State:
    """After lost hearts or a full mat: ends the game if the mode says so, or ends a crumbled golem's turn."""
    ended = state.mode.result(state, ending)
    if ended is None:
        return state if state.active.alive else state.mode.after_turn(state, log)
    state = replace(state, phase=Phase.OVER, dice=(), winners=ended.winners, ending=ended.ending)
    log.append((ended, state))
    return state


def pass_turn(state: State, log: Log) -> State:
    following = state.next_seat
    return begin_turn(replace(state, turn=following, round=state.round + (following <= state.turn)), log)


def begin_turn(state: State, log: Log) -> State:
    seat = state.turn
    state = replace(state, phase=Phase.ROLL, dice=(), rerolls=0, nudges=0, rows=(), columns=(), haul=NO_HAUL)
    log.append((TurnBegan(seat, state.round), state))
    state = _thaw(state, seat, log)
    state = heal(state, seat, state.active.power.cure, Cause.CURE, log)
    first_round = state.options.landslide
    if first_round is None or state.round < first_round:
        return state
    state = hurt(state, seat, state.round - first_round + 1, Cause.LANDSLIDE, log)
    return settle(state, Ending.LANDSLIDE, log)


def _thaw(state: State, seat: int, log: Log) -> State:
    if state.freeze is None or state.freeze.seat != seat:
        return state
    thawed = replace(state, freeze=None)
    log.append((Thawed(state.freeze.number), thawed))
    return thawed
