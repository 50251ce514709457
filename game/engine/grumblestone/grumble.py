"""GRUMBLE: spending grumbles, and keeping the upgrade board stocked."""

from functools import lru_cache

from msgspec.structs import replace

from game.engine.errors import IllegalMove
from game.engine.grumblestone import giant_turn
from game.engine.grumblestone.components import KINDS, SLOTS
from game.engine.grumblestone.events import Banished, BoughtPerpetual, Cause, Ending, Placed, Restocked, Unlocked
from game.engine.grumblestone.mat import on_mat
from game.engine.grumblestone.moves import Banish, Deal, End, Give, Perpetual, Place
from game.engine.grumblestone.refusals import GolemRefusal
from game.engine.grumblestone.state import BANISH_HEALS, Log, State
from game.engine.grumblestone.tiles import Laid, tile_drawn_as
from game.engine.grumblestone.turn import begin_turn, heal, settle, with_player


def deal(state: State, move: Deal, log: Log) -> State:
    state = _restock(state, move.given(move.drawn, "drawn"), log)
    return begin_turn(giant_turn.deal(state, move, log) if state.giant or move.giant is not None else state, log)


def end(state: State, move: End, log: Log) -> State:
    return state.mode.after_turn(_restock(state, move.given(move.drawn, "drawn"), log), log)


def place(state: State, move: Place, log: Log) -> State:
    return _lay(state, move, state.turn, log)


def give(state: State, move: Give, log: Log) -> State:
    if move.seat not in state.mode.allies(state):
        raise IllegalMove(GolemRefusal.NOT_AN_ALLY, {"seat": move.seat})
    return _lay(state, move, move.seat, log)


def _lay(state: State, move: Place | Give, seat: int, log: Log) -> State:
    state, price = _buy_tile(state, move.tile)
    player = state.players[seat]
    tile = state.components.tile(move.tile).at(move.cells)
    if tile is None:
        raise IllegalMove(
            GolemRefusal.WRONG_SHAPE if all(map(on_mat, move.cells)) else GolemRefusal.OFF_THE_MAT,
            {"tile": move.tile},
        )
    if tile.cover & player.mat.cover:
        raise IllegalMove(GolemRefusal.OVERLAP)
    mat = player.mat.under(tile)
    player = replace(player, mat=mat, laid=(*player.laid, Laid(move.tile, move.cells)))
    state = with_player(state, seat, player)
    log.append((Placed(seat, move.tile, move.cells, price, None if seat == state.turn else state.turn), state))
    if (level := mat.power) > player.level:
        state = with_player(state, seat, replace(player, level=level))
        log.append((Unlocked(seat, level), state))
    return settle(state, Ending.FULL_MAT, log) if mat.is_full else state


def banish(state: State, move: Banish, log: Log) -> State:
    state, price = _buy_tile(state, move.tile)
    log.append((Banished(state.turn, move.tile, price), state))
    return heal(state, state.turn, BANISH_HEALS, Cause.BANISH, log)


def perpetual(state: State, move: Perpetual, log: Log) -> State:
    prices = state.perpetual_prices(move.kind)
    if not prices:
        raise IllegalMove(GolemRefusal.SOLD_OUT, {"kind": move.kind})
    state = _pay(state, prices[0])
    state = with_player(state, state.turn, replace(state.active, perpetuals=(*state.active.perpetuals, move.kind)))
    log.append((BoughtPerpetual(state.turn, move.kind, prices[0]), state))
    return state


def tile_purchases(state: State) -> list[Place | Give | Banish]:
    player, moves = state.active, list[Place | Give | Banish]()
    taken, allies = player.mat.cover, state.mode.allies(state)
    for tile, price in state.offers:
        if price > player.grumbles:
            break
        moves.append(Banish(tile))
        moves += [move for cover, move in _placings(tile, state.components.tiles[tile]) if not cover & taken]
        for seat in allies:
            moves += [Give(tile, seat, cells) for cells in state.components.tile(tile).fits(state.players[seat].mat)]
    return moves


def perpetual_purchases(state: State) -> list[Perpetual]:
    grumbles, moves = state.active.grumbles, []
    for kind in KINDS:
        all_prices = state.components.perpetuals[kind]
        # Most of the time even the cheapest is too dear, and the sold ones need no counting.
        if all_prices and all_prices[0] <= grumbles and (left := state.perpetual_prices(kind)) and left[0] <= grumbles:
            moves.append(Perpetual(kind))
    return moves


@lru_cache(maxsize=256)
def _placings(tile: str, rows: tuple[str, ...]) -> tuple[tuple[int, Place], ...]:
    return tuple((cover, Place(tile, cells)) for cover, cells in tile_drawn_as(rows).distinct)


def _pay(state: State, price: int) -> State:
    player = state.active
    if price > player.grumbles:
        raise IllegalMove(GolemRefusal.TOO_DEAR, {"price": price, "grumbles": player.grumbles})
    return with_player(state, state.turn, replace(player, grumbles=player.grumbles - price))


def _buy_tile(state: State, tile: str) -> tuple[State, int]:
    if tile == state.spoils:
        return replace(state, spoils=None), 0
    if tile not in state.market:
        raise IllegalMove(GolemRefusal.NOT_FOR_SALE, {"tile": tile})
    price = state.tile_price(tile)
    market = tuple(None if offer == tile else offer for offer in state.market)
    return replace(_pay(state, price), market=market), price


def _restock(state: State, drawn: tuple[str, ...], log: Log) -> State:
    if not drawn and None not in state.market:
        return state
    bag = tuple([tile for tile in state.bag if tile not in drawn])
    if not len(drawn) == state.to_draw == len(state.bag) - len(bag):
        raise IllegalMove(GolemRefusal.IMPOSSIBLE_DRAW, {"count": state.to_draw, "drawn": list(drawn)})
    tiles = [tile for tile in state.market if tile is not None] + list(drawn)
    market = (*tiles, *[None] * (SLOTS - len(tiles)))
    restocked = replace(state, market=market, bag=bag)
    if market != state.market:
        log.append((Restocked(market, bag), restocked))
    return restocked
