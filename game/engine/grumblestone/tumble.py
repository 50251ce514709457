"""TUMBLE: rolling, changing and assigning the dice."""

from collections.abc import Sequence
from functools import cache

from msgspec.structs import replace

from game.engine.errors import IllegalMove
from game.engine.grumblestone import giant_turn
from game.engine.grumblestone.events import Cause, DieChanged, Froze, Rolled
from game.engine.grumblestone.mat import NUMBERS
from game.engine.grumblestone.moves import Assign, Nudge, Reroll, Roll
from game.engine.grumblestone.refusals import GolemRefusal
from game.engine.grumblestone.rumble import fire
from game.engine.grumblestone.state import Freeze, Log, Phase, State
from game.engine.grumblestone.turn import heal, pay_hearts


def roll(state: State, move: Roll, log: Log) -> State:
    dice = move.given(move.dice, "dice")
    state = replace(state, phase=Phase.TUMBLE, dice=dice)
    log.append((Rolled(state.turn, dice), state))
    if state.active.power.freezes:
        number = move.given(move.freeze, "freeze")
        state = replace(state, freeze=Freeze(state.turn, number))
        log.append((Froze(state.turn, number), state))
    elif move.freeze is not None:
        raise IllegalMove(GolemRefusal.NO_FREEZE_DIE)
    return giant_turn.roll(state, move, log) if state.giant or move.giant else _feed_the_frost(state, dice, log)


def reroll(state: State, move: Reroll, log: Log) -> State:
    value = move.given(move.value, "value")
    state = pay_hearts(state, state.reroll_price, Cause.REROLL, log)
    state = replace(state, dice=_with_die(state.dice, move.die, value), rerolls=state.rerolls + 1)
    log.append((DieChanged(state.turn, move.die, value, rerolled=True), state))
    return _feed_the_frost(state, [value], log)


def nudge(state: State, move: Nudge, log: Log) -> State:
    value = state.dice[move.die] + move.by
    if value not in NUMBERS:
        raise IllegalMove(GolemRefusal.NO_WRAP)
    state = pay_hearts(state, state.nudge_price, Cause.NUDGE, log)
    state = replace(state, dice=_with_die(state.dice, move.die, value), nudges=state.nudges + 1)
    log.append((DieChanged(state.turn, move.die, value, rerolled=False), state))
    return state


def assign(state: State, move: Assign, log: Log) -> State:
    rows, columns = tuple(sorted(move.rows)), tuple(sorted(move.columns))
    if Assign(rows, columns) not in ways_to_assign(state):
        if state.frozen in rows + columns:
            raise IllegalMove(GolemRefusal.FROZEN, {"number": state.frozen})
        raise IllegalMove(
            GolemRefusal.BAD_ASSIGNMENT, {"dice": list(state.dice), "rows": list(rows), "columns": list(columns)}
        )
    return fire(state, rows, columns, log)


def ways_to_assign(state: State) -> tuple[Assign, ...]:
    """Every different way to place the dice that are not lost to a freeze."""
    return _ways(state.dice, state.frozen, state.active.power.same_axis)


def die_changes(state: State) -> tuple[Reroll | Nudge, ...]:
    """The rerolls and nudges that the player can pay for."""
    player = state.active
    return _changes(state.dice, player.can_pay(state.reroll_price), player.can_pay(state.nudge_price))


@cache
def _ways(rolled: tuple[int, ...], frozen: int | None, same_axis: bool) -> tuple[Assign, ...]:
    dice = [die for die in rolled if die != frozen]
    first, second = tuple(dice[:1]), tuple(dice[1:])
    ways = [Assign(first, second)]
    if first != second:
        ways.append(Assign(second, first))
    if second and same_axis:
        both = tuple(sorted(dice))
        ways += [Assign(both, ()), Assign((), both)]
    return tuple(ways)


@cache
def _changes(dice: tuple[int, ...], can_reroll: bool, can_nudge: bool) -> tuple[Reroll | Nudge, ...]:
    nudges = (Nudge(0, -1), Nudge(0, 1), Nudge(1, -1), Nudge(1, 1)) if can_nudge else ()
    rerolls = (Reroll(0), Reroll(1)) if can_reroll else ()
    return *rerolls, *(nudge for nudge in nudges if dice[nudge.die] + nudge.by in NUMBERS)


def _with_die(dice: tuple[int, ...], die: int, value: int) -> tuple[int, ...]:
    return (*dice[:die], value, *dice[die + 1 :])


def _feed_the_frost(state: State, rolled: Sequence[int], log: Log) -> State:
    if state.freeze is None or state.frozen not in rolled:
        return state
    seat = state.freeze.seat
    hearts = rolled.count(state.frozen) * state.players[seat].power.heal_on_frozen_roll
    return heal(state, seat, hearts, Cause.FROZEN_ROLL, log)
