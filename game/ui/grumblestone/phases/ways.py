"""The cards that show each way to assign the dice, and what it would yield."""

from functools import partial
from typing import NamedTuple

from game.engine.grumblestone.events import Fired
from game.engine.grumblestone.icons import HAUL_ICONS, Haul
from game.engine.grumblestone.moves import Assign
from game.engine.grumblestone.tumble import ways_to_assign
from game.language import _
from game.ui.grumblestone import colours
from game.ui.grumblestone.art.mat_figures import line_map
from game.ui.grumblestone.art.stone import icon_art
from game.ui.grumblestone.labels import haul_text, lines_text
from game.ui.grumblestone.layout import ACTION_TITLE
from game.ui.grumblestone.table import GolemTable, Lines
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import Box
from game.ui.kit.theme import FOREST, HIGHLIGHT, INK, MUTED, PARCHMENT, WHITE, bold, display
from game.ui.kit.widgets.badges import keycap
from game.ui.kit.widgets.shapes import slab

_ROOM = Box(738, 106, 252, 296)


class DiceWay(NamedTuple):
    id: str
    lines: Lines
    haul: Haul

    @property
    def move(self) -> Assign:
        return Assign(*self.lines)


def ways_of(table: GolemTable) -> list[DiceWay]:
    return [
        DiceWay(f"way/{number}", Lines(move.rows, move.columns), event.haul)
        for number, move in enumerate(ways_to_assign(table.state))
        for event in table.preview(move)[1]
        if isinstance(event, Fired)
    ]


def draw_ways(ui: Frame, table: GolemTable, ways: list[DiceWay], lit: Lines, obvious: DiceWay) -> None:
    titles = {1: _("One way to play it"), 2: _("Two ways to play it"), 3: _("Three ways to play it")}
    ui.text(titles.get(len(ways), _("Four ways to play it")), ACTION_TITLE, display(19), "centre")
    compact = len(ways) > 2
    places = _ROOM.grid(2, 2, 8) if compact else _ROOM.columns(2, 8) if len(ways) == 2 else [_ROOM.inset(56, 0)]
    for way, box in zip(ways, places, strict=False):
        tip = _("{lines}: {icons}. Click to play it.").format(
            lines=lines_text(*way.lines), icons=haul_text(way.haul) or _("nothing")
        )
        on = ui.add(Node(way.id, box, tip, partial(table.play, way.move), keys=("space",) * (way is obvious)))
        on = on or (any(lit) and way.lines == lit)
        slab(ui, box, HIGHLIGHT if on else PARCHMENT, 13, 3 if on else 1.5, INK if on else colours.CARD_EDGE)
        others = [other.haul for other in ways if other is not way]
        (_draw_compact if compact else _draw_full)(ui, table, way, box, others)
        if way is obvious:
            keycap(ui, _("Space"), box.at(36 if compact else box.w / 2, box.h - 19))


def draw_unknown_ways(ui: Frame) -> None:
    ui.text(_("Rolling…"), ACTION_TITLE, display(19, MUTED), "centre")
    for box in _ROOM.columns(2, 8):
        slab(ui, box, PARCHMENT, 13, 1.5, colours.CARD_EDGE)
        ui.glyph("question", box.centre, colours.CARD_EDGE, 64)


def _draw_full(ui: Frame, table: GolemTable, way: DiceWay, box: Box, others: list[Haul]) -> None:
    dice = [(_("Row"), n) for n in way.lines.rows] + [(_("Column"), n) for n in way.lines.columns]
    for number, (name, value) in enumerate(dice):
        x = box.cx + (number - (len(dice) - 1) / 2) * 56
        ui.text(name, Box.around((x, box.y + 16), 56, 18), bold(14), "centre")
        ui.figure(table.die(value, 29), (x, box.y + 40))
    if not dice:
        ui.text(lines_text(*way.lines), box.part(8, 8, box.w - 16, 48), bold(15), "centre")
    ui.figure(line_map(way.lines, table.golem().dark, 84), (box.cx, box.y + 106))
    for index, (icon, count) in enumerate(zip(HAUL_ICONS, way.haul, strict=True)):
        x, y = box.cx - (39 if others else 14), box.y + 169 + index * 26
        ui.art(icon_art(icon), (x, y), 24, opacity=1 if count else 0.45)
        ui.label(str(count), (x + 27, y), display(22, INK if count else MUTED))
        if others and all(count > other[index] for other in others):
            tag = Box(x + 44, y - 10, 49, 20)
            slab(ui, tag, FOREST, 10)
            ui.text(_("more"), tag.inset(3, 0), bold(14, WHITE), "centre")


def _draw_compact(ui: Frame, table: GolemTable, way: DiceWay, box: Box, others: list[Haul]) -> None:
    ui.text(lines_text(*way.lines), box.part(5, 6, box.w - 10, 20), bold(14), "centre")
    ui.figure(line_map(way.lines, table.golem().dark, 54), box.at(37, 66))
    for index, (icon, count) in enumerate(zip(HAUL_ICONS, way.haul, strict=True)):
        x, y = box.at(81, 42 + index * 26)
        best = count > 0 and all(count >= other[index] for other in others)
        ui.art(icon_art(icon), (x, y), 22, opacity=1 if count else 0.45)
        ui.label(str(count), (x + 24, y), display(20, FOREST if best else INK if count else MUTED))
