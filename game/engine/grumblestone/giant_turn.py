"""What a giant does, and what is done to it. These rules are our own."""

from msgspec.structs import replace

from game.engine.errors import IllegalMove
from game.engine.grumblestone import events as ev
from game.engine.grumblestone.events import Cause
from game.engine.grumblestone.giant import Giant
from game.engine.grumblestone.moves import Deal, Roll
from game.engine.grumblestone.refusals import GolemRefusal
from game.engine.grumblestone.state import Log, State
from game.engine.grumblestone.tiles import Laid
from game.engine.grumblestone.turn import heal, hurt, with_player


def giant_of(state: State) -> Giant:
    if state.giant is None:
        raise IllegalMove(GolemRefusal.NO_GIANT)
    return state.giant


def deal(state: State, move: Deal, log: Log) -> State:
    """After the upgrade board is filled."""
    count, drawn = giant_of(state).card.tiles, move.given(move.giant, "giant")
    bag = tuple([tile for tile in state.bag if tile not in drawn])
    if not len(drawn) == min(count, len(state.bag)) == len(state.bag) - len(bag):
        raise IllegalMove(GolemRefusal.IMPOSSIBLE_DRAW, {"count": min(count, len(state.bag)), "drawn": list(drawn)})
    state = replace(state, bag=bag)
    for tile in drawn:
        state = _take(state, tile, 0, log)
    return state


def roll(state: State, move: Roll, log: Log) -> State:
    giant, dice = giant_of(state), move.given(move.giant, "giant")
    frozen = state.freeze and state.freeze.number
    rows, columns = (() if die == frozen else (die,) for die in dice)
    state = replace(state, giant=replace(giant, rows=rows, columns=columns))
    log.append((ev.GiantRolled(dice), state))
    if state.freeze is None:
        return state
    hearts = dice.count(state.freeze.number) * state.players[state.freeze.seat].power.heal_on_frozen_roll
    return heal(state, state.freeze.seat, hearts, Cause.FROZEN_ROLL, log)


def hurt_giant(state: State, hearts: int, cause: Cause, log: Log) -> State:
    giant = giant_of(state)
    if lost := min(hearts, giant.hearts):
        state = replace(state, giant=replace(giant, hearts=giant.hearts - lost))
        log.append((ev.GiantHurt(lost, cause, state.turn), state))
    return state


def relay(state: State, laid: tuple[Laid, ...], event: ev.Event, log: Log) -> State:
    """The event leaves these tiles on its mat, and its power follows them."""
    before = giant_of(state)
    giant = before.with_tiles(state.components, laid)
    state = replace(state, giant=giant)
    log.append((event, state))
    if giant.level != before.level:
        log.append((ev.GiantLevelled(giant.level, before.level), state))
    return state


def fire_the_threat(state: State, log: Log) -> State:
    giant, player = giant_of(state), state.active
    threat, blow, stolen = giant.threat, giant.blow(player.shields), giant.theft(player.grumbles)
    healed = min(threat.hearts, giant.max_hearts - giant.hearts)
    giant = replace(giant, hearts=giant.hearts + healed, grumbles=giant.grumbles + threat.grumbles + stolen)
    state = replace(with_player(state, state.turn, replace(player, grumbles=player.grumbles - stolen)), giant=giant)
    log.append((ev.ThreatFired(state.turn, blow, healed, threat.grumbles, stolen), state))
    state = hurt(state, state.turn, blow.damage, Cause.GIANT, log)
    return hurt_giant(state, player.power.strike_back, Cause.STRIKE_BACK, log) if blow.damage else state


def shop(state: State, log: Log) -> State:
    giant, (tile, *others) = giant_of(state), state.market
    if giant.grumbles < giant.price:
        return state
    state = replace(state, giant=replace(giant, grumbles=giant.grumbles - giant.price), market=(None, *others))
    state = _take(state, tile, giant.price, log)
    return state if len(giant_of(state).laid) > len(giant.laid) else enrage(state, log)


def enrage(state: State, log: Log) -> State:
    giant = giant_of(state)
    state = replace(state, giant=replace(giant, rage=giant.rage + 1))
    log.append((ev.Enraged(giant.rage + 1), state))
    return state


def _take(state: State, tile: str | None, price: int, log: Log) -> State:
    giant = giant_of(state)
    cells = None if tile is None else giant.place_for(state.components.tile(tile))
    laid = (*giant.laid, Laid(tile, cells)) if tile is not None and cells else giant.laid
    return relay(state, laid, ev.GiantTook(tile, cells, price), log)
