"""GRUMBLE: spending grumbles, and keeping the upgrade board stocked."""

from functools import lru_cache

from msgspec.structs import replace

from game.engine.errors import IllegalMove, RefusalReason
from game.engine.grumblestone.components import KINDS, SLOTS
from game.engine.grumblestone.events import Banished, BoughtPerpetual, Cause, Event, Placed, Restocked, Unlocked
from game.engine.grumblestone.mat import on_mat
from game.engine.grumblestone.moves import Banish, Deal, End, Perpetual, Place
from game.engine.grumblestone.state import BANISH_HEALS, Ending, Laid, State
from game.engine.grumblestone.tiles import tile_drawn_as
from game.engine.grumblestone.turn import begin_turn, end_game, heal, pass_turn, with_player


def deal(state: State, move: Deal, events: list[Event]) -> State:
    return begin_turn(_restock(state, move.given(move.drawn, "drawn"), events), events)


def end(state: State, move: End, events: list[Event]) -> State:
    return pass_turn(_restock(state, move.given(move.drawn, "drawn"), events), events)


def place(state: State, move: Place, events: list[Event]) -> State:
    state, price = _buy_tile(state, move.tile)
    seat, player = state.turn, state.active
    tile = state.components.tile(move.tile).placements.get(move.cells)
    if tile is None:
        raise IllegalMove(
            RefusalReason.WRONG_SHAPE if all(map(on_mat, move.cells)) else RefusalReason.OFF_THE_MAT,
            {"tile": move.tile},
        )
    if tile.cover & player.mat.cover:
        raise IllegalMove(RefusalReason.OVERLAP)
    mat = player.mat.under(tile)
    level = mat.power
    events.append(Placed(seat, move.tile, move.cells, price))
    if level > player.level:
        events.append(Unlocked(seat, level))
    laid = (*player.laid, Laid(move.tile, move.cells))
    state = with_player(state, seat, replace(player, mat=mat, level=level, laid=laid))
    return end_game(state, (seat,), Ending.FULL_MAT, events) if mat.is_full else state


def banish(state: State, move: Banish, events: list[Event]) -> State:
    state, price = _buy_tile(state, move.tile)
    events.append(Banished(state.turn, move.tile, price))
    return heal(state, state.turn, BANISH_HEALS, Cause.BANISH, events)


def perpetual(state: State, move: Perpetual, events: list[Event]) -> State:
    prices = state.perpetual_prices(move.kind)
    if not prices:
        raise IllegalMove(RefusalReason.SOLD_OUT, {"kind": move.kind})
    state = _pay(state, prices[0])
    events.append(BoughtPerpetual(state.turn, move.kind, prices[0]))
    return with_player(state, state.turn, replace(state.active, perpetuals=(*state.active.perpetuals, move.kind)))


def tile_purchases(state: State) -> list[Place | Banish]:
    player, moves = state.active, list[Place | Banish]()
    taken = player.mat.cover
    for tile, price in zip(state.market, state.components.slot_costs, strict=True):
        if price > player.grumbles:
            break
        if tile is not None:
            moves.append(Banish(tile))
            moves += [move for cover, move in _placings(tile, state.components.tiles[tile]) if not cover & taken]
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
        raise IllegalMove(RefusalReason.TOO_DEAR, {"price": price, "grumbles": player.grumbles})
    return with_player(state, state.turn, replace(player, grumbles=player.grumbles - price))


def _buy_tile(state: State, tile: str) -> tuple[State, int]:
    if tile not in state.market:
        raise IllegalMove(RefusalReason.NOT_FOR_SALE, {"tile": tile})
    price = state.tile_price(tile)
    market = tuple(None if offer == tile else offer for offer in state.market)
    return replace(_pay(state, price), market=market), price


def _restock(state: State, drawn: tuple[str, ...], events: list[Event]) -> State:
    if not drawn and None not in state.market:
        return state
    bag = tuple([tile for tile in state.bag if tile not in drawn])
    if not len(drawn) == state.to_draw == len(state.bag) - len(bag):
        raise IllegalMove(RefusalReason.IMPOSSIBLE_DRAW, {"count": state.to_draw, "drawn": list(drawn)})
    tiles = [tile for tile in state.market if tile is not None] + list(drawn)
    market = (*tiles, *[None] * (SLOTS - len(tiles)))
    if market != state.market:
        events.append(Restocked(market, bag))
    return replace(state, market=market, bag=bag)
