"""The giant itself, which looms over its panel, reels, rages and topples."""

import math

from game.engine.grumblestone import events as ev
from game.language import _
from game.ui.common.characters import Character
from game.ui.grumblestone import colours
from game.ui.grumblestone.cues import GiantWakes
from game.ui.grumblestone.giants.layout import PORTRAIT, STAGE
from game.ui.grumblestone.panels.portrait import throw_pebbles
from game.ui.grumblestone.table import GIANT, GolemTable
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import Box, Point
from game.ui.kit.timeline import between
from game.ui.kit.widgets.shapes import glow

_LEAN = 72
_LEAN_STEPS = 8


def pose(table: GolemTable) -> tuple[str, Point]:
    """Its mood, and how far it has moved."""
    match table.cue and table.cue.event:
        case ev.GiantHurt() | ev.Smashed():
            return "ouch", (12 * math.sin(table.progress * 36) * (1 - table.progress) ** 2, 0)
        case ev.GiantLevelled(level, before) if level < before:
            return "ouch", (0, 0)
        case ev.Enraged():
            return "fierce", (4 * math.sin(table.progress * 70) * (1 - table.progress), 0)
        case ev.ThreatFired():
            lunge = math.sin(math.pi * between(table.progress, 0, 0.45))
            return "fierce", (-22 * lunge, 10 * lunge)
        case ev.GiantLevelled() | GiantWakes():
            return "fierce", (0, 0)
        case ev.Hurt(cause=ev.Cause.GIANT | ev.Cause.THORNS) | ev.GiantTook(cells=tuple()) | ev.Crumbled():
            return "cheer" if table.giant.hearts else "ouch", (0, 0)
    return "ouch" if not table.giant.hearts else "cheer" if table.state.ending else "calm", (0, 0)


def draw_looming(ui: Frame, table: GolemTable) -> None:
    giant, (mood, shift) = table.golem(GIANT), pose(table)
    tip = _("{giant} makes no choices and hides nothing. Giants are our own design, not the published game's.")
    ui.add(Node("giant", STAGE, tip.format(giant=giant.name)))
    glow(ui, STAGE.moved(0, 24).centre, 84, colours.RAGE_GLOW if table.playing(ev.Enraged) else giant.light, 16, 0.6)
    if not table.state.winners:
        ui.art(f"{giant.art}#{mood}", PORTRAIT.moved(*shift).centre, PORTRAIT.w)
    else:
        with ui.clipped(PORTRAIT.top(STAGE.bottom - PORTRAIT.y)):
            topple(ui, giant, PORTRAIT, table.progress if table.cue else 1, depth=0.12)


def topple(ui: Frame, giant: Character, box: Box, progress: float, depth: float) -> None:
    """It shudders, keels over, and sinks by this share of its height."""
    fallen = between(progress, 0.2, 0.55) ** 2
    shudder = box.w * 0.02 * math.sin(progress * 110) * (progress < 0.2)
    # In steps, since each angle of so large a picture takes a while to draw.
    angle = _LEAN * round(fallen * _LEAN_STEPS) / _LEAN_STEPS
    ui.art(f"{giant.art}#ouch", box.moved(shudder, box.h * depth * fallen).centre, box.w, angle=angle)
    throw_pebbles(ui, box.foot(box.h * 0.7).centre, box.w * 0.9, between(progress, 0.5, 0.95))
