"""A position between two turns, as the whole numbers that the estimate is fitted to.

None names a golem or a tile, so they serve any set. They come in groups that change at different times, so that the
network can keep its sums for the groups that a move left alone. After a change here, fit the estimate again.
"""

from functools import cache
from math import isqrt

from game.bots.grumblestone.holes import holes_in
from game.bots.grumblestone.stock import Stock
from game.bots.grumblestone.yields import LineYields, line_yields, rolls_that_give, with_prism
from game.bots.memory import remembered
from game.engine.grumblestone.icons import Haul
from game.engine.grumblestone.mat import CELLS, SIZE, Mat, line_counts
from game.engine.grumblestone.powers import POWERS, Power
from game.engine.grumblestone.state import Phase, Player, State

Group = tuple[int, ...]
Features = tuple[Group, ...]

_SINGLE = ((0, 0),)
_USUAL_PERPETUALS = 6
_NO_RACE = (0, 0, 0, 0, 0, 0)
_DICE_HAVE_FIRED = (Phase.RUMBLE, Phase.GRUMBLE)


def seats_in_order(state: State) -> list[int]:
    """The living, from the one whose dice fire next."""
    count, first = len(state.players), state.turn + (state.phase in _DICE_HAVE_FIRED)
    return [seat % count for seat in range(first, first + count) if state.players[seat % count].hearts]


def features_of(state: State, seats: list[int], stock: Stock) -> list[Features]:
    players = [state.players[seat] for seat in seats]
    table, forces = _table(state, stock), [_forces(player.mat, player.perpetuals, player.power) for player in players]
    features: list[Features] = []
    for order, player in enumerate(players):
        _attack, _peak, shields, healing, icons = forces[order]
        hearts, reach = min(player.hearts, 60), player.hearts + player.shields
        incoming = danger = 0
        for number, rival in enumerate(players):
            if number != order:
                attack, peak, _, _, _ = forces[number]
                incoming += max(attack - shields, attack // 4)
                if reach <= peak + 3:
                    danger = max(danger, _odds_of_felling(rival, reach))
        drain = max(incoming // (len(players) - 1) - healing - 3 * player.power.cure, 1)
        lifespan = isqrt(min(300 * hearts // drain, 3600))
        features.append(
            (
                _powers(player.golem, player.level),
                icons,
                _cover(player.mat.cover),
                _purse(order, hearts, player.max_hearts - player.hearts, player.grumbles, player.shields),
                (min(incoming, 90), lifespan, danger, danger * (order == 1)),
                _race(player, stock, order),
                table,
            )
        )
    return features


def _odds_of_felling(attacker: Player, reach: int) -> int:
    power = attacker.power
    extra = attacker.perpetuals.count("attack") + (power.boost.attack if power.boost else 0)
    return rolls_that_give(line_yields(attacker.mat, "attack"), reach - extra, same_axis=power.same_axis)


@remembered(2048)
def _spread(yields: LineYields, prism: int, more: int = 0) -> Group:
    """How many icons, how much the choice between the two ways matters, and the most that one roll can give."""
    rows, columns = yields
    choice = sum([abs(row - column) for row, column in zip(rows, columns, strict=True)])
    return with_prism(sum(rows), prism) + more, choice, max(rows) + max(columns) + prism


@remembered(2048)
def _forces(mat: Mat, perpetuals: tuple[str, ...], power: Power) -> tuple[int, int, int, int, Group]:
    """Attack, peak attack, shields and healing, then the group. An icon fires in one turn of three on average."""
    attack, hearts, shields = (_spread(line_yields(mat, field), power.prism) for field in Haul._fields[:3])
    # A blow gets through in about two turns of three, so each grumble that Pyrite may take is worth two icons.
    grumbles = _spread(line_yields(mat, "grumbles"), power.prism, 2 * power.pilfers)
    swords, walls = min(perpetuals.count("attack"), 9), min(perpetuals.count("shield"), 9)
    icons = (*attack, *hearts, *shields, *grumbles, swords, walls)
    return attack[0] + 3 * swords, attack[2] + swords, shields[0] + 3 * walls, hearts[0], icons


@cache
def _powers(golem: str, level: int) -> Group:
    """What it has, and what it is working towards."""
    return level > 0, level > 1, *_abilities(POWERS[golem][level]), *_abilities(POWERS[golem][2])


def _abilities(power: Power) -> Group:
    boost = power.boost.attack if power.boost else 0
    dice = power.free_rerolls, power.free_nudges, power.same_axis
    return (
        power.strike_back,
        power.freezes,
        power.heal_on_frozen_roll,
        boost,
        power.cure,
        *dice,
        power.prism,
        power.pilfers,
    )


@remembered(8192)
def _cover(cover: int) -> Group:
    holes, covered = holes_in(cover), cover.bit_count()
    near, far = sorted(SIZE - max(counts) for counts in line_counts(cover))
    bare = len(CELLS) - covered
    return covered, max(0, 14 - bare), max(0, 7 - bare), near, far, holes.regions, holes.singles, holes.shore


@remembered(4096)
def _purse(order: int, hearts: int, missing: int, grumbles: int, shields: int) -> Group:
    life = hearts, isqrt(64 * hearts), min(hearts, 6), min(missing, 4)
    money = min(grumbles, 20), min(grumbles, 3), min(grumbles, 7)
    return order, order == 0, *life, *money, min(shields, 10), min(shields, 3)


def _race(player: Player, stock: Stock, order: int) -> Group:
    holes, price = holes_in(player.mat.cover), stock.price_to_fill(player.mat)
    if price is None and not holes.small:
        return _NO_RACE
    supplies = [stock.supply(shape) for shape in holes.small]
    stuck = holes.singles > stock.supply(_SINGLE)
    odds = 0 if price is None else rolls_that_give(line_yields(player.mat, "grumbles"), price - player.grumbles)
    closers = min(supplies, default=0) if len(supplies) == holes.regions else 0
    return stuck, supplies.count(0), min(closers, 4) * (holes.regions == 1), min(closers, 4), odds, odds * (order == 0)


def _table(state: State, stock: Stock) -> Group:
    best, second = (*stock.bargains, 0, 0)[:2]
    # Counted from what is left, so that a set with few perpetuals reads as one in which they are sold.
    printed = sum(map(len, state.components.perpetuals.values()))
    sold = max(0, _USUAL_PERPETUALS - printed + sum([len(player.perpetuals) for player in state.players]))
    looming = max(0, min(state.round + 6 - (state.options.landslide or 9999), 20))
    return min(len(state.bag), 40), min(len(state.bag), 6), min(best, 90), min(second, 90), min(sold, 9), looming
