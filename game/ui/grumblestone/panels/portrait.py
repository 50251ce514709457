"""A golem's portrait, which breathes, reacts to what happens, and crumbles."""

import math

from game.engine.grumblestone import events as ev
from game.engine.grumblestone.state import Phase
from game.ui.common.characters import Character
from game.ui.grumblestone.layout import HeroLayout
from game.ui.grumblestone.table import GolemTable
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Box, Point
from game.ui.kit.timeline import along, between

_BLOWS = (ev.Cause.ATTACK, ev.Cause.STRIKE_BACK, ev.Cause.LANDSLIDE, ev.Cause.GIANT, ev.Cause.THORNS)
_PEBBLES = 9


def draw_golem(ui: Frame, table: GolemTable, seat: int, centre: Point, size: float, *, breathes: bool = False) -> None:
    falling = table.cue is not None and seat in table.cue.falling
    if not (falling or table.state.players[seat].alive):
        ui.art("props/rubble", centre, size)
    elif table.playing(ev.Crumbled) == ev.Crumbled(seat):
        _crumble(ui, table.golem(seat), centre, size, table.progress)
    else:
        art = f"{table.golem(seat).art}#{'ouch' if falling else mood(table, seat)}"
        large = HeroLayout(ui.prefs, table.state).portrait.w if seat == table.state.turn else 0
        swell = 0.02 * ui.breath() if breathes else 0
        ui.standing_art(art, (centre[0] + _shake(table, seat), centre[1]), size, swell, large)


def mood(table: GolemTable, seat: int) -> str:
    state = table.state
    match table.cue and table.cue.event:
        case ev.Hurt(hurt) if hurt == seat:
            return "ouch"
        case ev.Hurt(by=glad) | ev.Healed(glad) | ev.Unlocked(glad) | ev.Pilfered(glad) if glad == seat:
            return "cheer"
        case ev.Attacked(target=target, damage=0) if target == seat and table.progress > 0.6:
            return "cheer"
        case ev.Attacked(actor) | ev.Froze(actor) if actor == seat:
            return "fierce"
        case ev.Struck(actor) | ev.Smashed(actor) if actor == seat:
            return "fierce"
        case ev.GiantHurt() | ev.Placed(given_by=int()):
            return "cheer"
        case ev.Crumbled():
            return "ouch" if state.giant else "cheer"
    if seat in state.winners:
        return "cheer"
    return "fierce" if seat == state.turn and state.phase is Phase.RUMBLE and not table.cue else "calm"


def golem_pose(table: GolemTable, seat: int) -> object:
    """All that a golem's portrait depends on."""
    blow = table.playing(ev.Hurt) or table.playing(ev.Crumbled)
    falling = bool(table.cue and seat in table.cue.falling)
    moving = blow and blow.seat == seat and table.progress
    return seat, table.state.players[seat].alive, mood(table, seat), falling, moving


def _shake(table: GolemTable, seat: int) -> float:
    """How far a golem that has just been hit is thrown sideways."""
    hurt = table.playing(ev.Hurt)
    if hurt is None or hurt.seat != seat or hurt.cause not in _BLOWS:
        return 0
    return 8 * math.sin(table.progress * 42) * max(0, 1 - table.progress * 2.2)


def _crumble(ui: Frame, character: Character, centre: Point, size: float, progress: float) -> None:
    """It shudders, sinks into its own rubble, and throws off chips."""
    sunk, box = between(progress, 0.2, 0.55), Box.around(centre, size)
    with ui.clipped(box.top(size * 0.86)):
        shudder = size * 0.025 * math.sin(progress * 110)
        place = centre[0] + shudder, centre[1] + size * 0.7 * sunk**2
        ui.art(f"{character.art}#ouch", place, size, opacity=between(sunk, 1, 0.7))
    ui.art("props/rubble", centre, size, opacity=between(sunk, 0.2, 0.7))
    throw_pebbles(ui, centre, size, between(progress, 0.2, 0.7))


def throw_pebbles(ui: Frame, centre: Point, size: float, progress: float) -> None:
    for number in range(_PEBBLES):
        thrown = between(progress, 0.05 * number, 0.6 + 0.05 * number)
        if 0 < thrown < 1:
            end = Box.around(centre, size).at(size * (number * 4 % _PEBBLES) / (_PEBBLES - 1), size * 0.85)
            ui.art("props/pebble", along(centre, end, thrown, size * 0.35), size * (0.1 + 0.03 * (number % 3)))
