"""The tiles that are still to be had, and what they mean for the race to fill a mat."""

from collections import Counter

from game.bots.grumblestone.holes import cheapest_filling, shape_of
from game.bots.memory import remembered
from game.engine.grumblestone.icons import Icon
from game.engine.grumblestone.mat import CELLS, Mat
from game.engine.grumblestone.moves import Place
from game.engine.grumblestone.state import State
from game.engine.grumblestone.tiles import Cells, Tile, tile_drawn_as

RACE_FROM = len(CELLS) - 14
"""With fewer cells covered than this, nobody looks for a way to fill the mat in one turn."""


class Stock:
    """The upgrade board as the next player will find it, before the bag refills it, and the bag."""

    def __init__(self, state: State) -> None:
        components = state.components
        on_offer = [components.tile(tile) for tile in state.market if tile]
        self.offers = tuple(zip(on_offer, components.slot_costs, strict=False))
        self._in_bag, icons_in_bag = _contents(tuple([components.tiles[tile] for tile in state.bag]))
        self._on_offer = [shape_of(tile.cells) for tile in on_offer]
        to_come = components.slot_costs[len(on_offer) : len(on_offer) + len(state.bag)]
        worth = [(10 * _icons(tile), price) for tile, price in self.offers]
        worth += [(10 * icons_in_bag // len(state.bag), price) for price in to_come]
        self.bargains = sorted([30 * icons // (10 * price or 10) for icons, price in worth], reverse=True)
        """Icons for every 30 grumbles, the best buy first. A tile still to be drawn counts as the bag's average."""

    def supply(self, shape: Cells) -> int:
        return self._in_bag[shape] + self._on_offer.count(shape)

    def price_to_fill(self, mat: Mat) -> int | None:
        filling = cheapest_filling(mat.cover, self.offers) if mat.covered >= RACE_FROM else None
        return filling.price if filling else None


class Stocks:
    """One search meets the same few upgrade boards again and again."""

    def __init__(self) -> None:
        self._seen: dict[object, Stock] = {}

    def of(self, state: State) -> Stock:
        key = state.market, state.bag
        if (stock := self._seen.get(key)) is None:
            stock = self._seen[key] = Stock(state)
        return stock


def winning_purchase(state: State) -> Place | None:
    """The first tile of a filling of the whole mat that the active player can pay for now."""
    player, components = state.active, state.components
    if player.mat.covered < RACE_FROM or state.giant:
        return None
    offers = {tile: (components.tile(tile), state.tile_price(tile)) for tile in state.market if tile}
    filling = cheapest_filling(player.mat.cover, tuple(offers.values()))
    if filling is None or filling.price > player.grumbles:
        return None
    first, cells = filling.placements[0]
    return Place(next(name for name, (tile, _) in offers.items() if tile is first), cells)


def _icons(tile: Tile) -> int:
    return len(tile.icons) - tile.icons.count(Icon.NONE)


@remembered(64)
def _contents(bag: tuple[tuple[str, ...], ...]) -> tuple[Counter[Cells], int]:
    tiles = [tile_drawn_as(rows) for rows in bag]
    return Counter(shape_of(tile.cells) for tile in tiles), sum(map(_icons, tiles))
