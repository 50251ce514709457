"""The cards that show each way to assign the dice, and what it would yield."""

import math
from functools import partial
from typing import NamedTuple

from game.engine.grumblestone.events import Fired
from game.engine.grumblestone.icons import HAUL_ICONS, Haul
from game.engine.grumblestone.moves import Assign, Attack
from game.engine.grumblestone.state import Phase
from game.engine.grumblestone.tumble import ways_to_assign
from game.language import _
from game.ui.grumblestone import colours
from game.ui.grumblestone.art.mat_figures import line_map
from game.ui.grumblestone.art.stone import icon_art
from game.ui.grumblestone.firing import Firing
from game.ui.grumblestone.foresight.outlook import after_firing
from game.ui.grumblestone.foresight.previews import attack_text, draw_outlook, outlook_text
from game.ui.grumblestone.labels import haul_text, lines_text
from game.ui.grumblestone.layout import ACTION_TITLE
from game.ui.grumblestone.phases.rumble import blow_of
from game.ui.grumblestone.table import GolemTable, Lines
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import CREAM, FOREST, HIGHLIGHT, INK, MUTED, PARCHMENT, WHITE, bold, display
from game.ui.kit.widgets.badges import keycap
from game.ui.kit.widgets.shapes import slab


class DiceWay(NamedTuple):
    id: str
    lines: Lines
    haul: Haul
    move: Assign


def ways_of(table: GolemTable) -> list[DiceWay]:
    return [
        DiceWay(f"way/{number}", Lines(move.rows, move.columns), event.haul, move)
        for number, move in enumerate(ways_to_assign(table.state))
        for event in table.preview(move)[1]
        if isinstance(event, Fired)
    ]


def appeal(table: GolemTable, way: DiceWay) -> tuple[int, int, Haul]:
    """Space plays the way that fires most, but against a giant a win comes first and a loss last."""
    fate = after_firing(table.preview(way.move)[0])[1].fate if table.state.giant else 0
    return fate, sum(way.haul), way.haul


def draw_ways(ui: Frame, table: GolemTable, room: Box, ways: list[DiceWay], lit: Lines, obvious: DiceWay) -> None:
    titles = {1: _("One way to play it"), 2: _("Two ways to play it"), 3: _("Three ways to play it")}
    ui.text(titles.get(len(ways), _("Four ways to play it")), ACTION_TITLE, display(19), "centre")
    compact = len(ways) > 2
    places = (
        room.grid(2, 2, 8)
        if compact
        else room.columns(2, 8)
        if len(ways) == 2
        else [room.middle(ui.prefs.by_text(140, 180))]
    )
    for way, box in zip(ways, places, strict=False):
        tip = _("{lines}: {icons}. Click to play it.").format(
            lines=lines_text(*way.lines), icons=haul_text(way.haul) or _("nothing")
        )
        on = ui.add(
            Node(
                way.id,
                box,
                tip + _sequel(table, way),
                partial(table.play, way.move),
                keys=("space",) * (way is obvious),
            )
        )
        on = on or (any(lit) and way.lines == lit)
        slab(ui, box, HIGHLIGHT if on else PARCHMENT, 13, 3 if on else 1.5, INK if on else colours.CARD_EDGE)
        others = [other.haul for other in ways if other is not way]
        key = (_draw_compact if compact else _draw_full)(ui, table, way, box.inset(5), others)
        if way is obvious and key:
            keycap(ui, _("Space"), key.centre)


def draw_unknown_ways(ui: Frame, room: Box) -> None:
    ui.text(_("Rolling…"), ACTION_TITLE, display(19, MUTED), "centre")
    for box in room.columns(2, 8):
        slab(ui, box, PARCHMENT, 13, 1.5, colours.CARD_EDGE)
        ui.glyph("question", box.centre, colours.CARD_EDGE, 64)


def _sequel(table: GolemTable, way: DiceWay) -> str:
    fired = table.preview(way.move)[0]
    if fired.giant:
        attack, outlook = after_firing(fired)
        return "\n" + (f"{attack_text(attack)}: " if attack else "") + outlook_text(table, outlook)
    aims = fired.rivals if fired.phase is Phase.RUMBLE and fired.active.power.pilfers else []
    taken = max((blow_of(table._replace(state=fired), Attack(seat)).pilfered for seat in aims), default=0)
    return " " + say(_("Your attack can take {count}{grumble}."), count=taken) if taken else ""


def _draw_picture(ui: Frame, table: GolemTable, way: DiceWay, box: Box, size: float) -> None:
    """Against a giant, the hearts that would be left matter more than a map of the lines."""
    if table.state.giant:
        places = box.columns(2, 2) if box.h < 40 else box.middle(h=min(box.h, 68)).rows(2, 0)
        slab(ui, box, CREAM, 9)
        draw_outlook(
            ui, table, after_firing(table.preview(way.move)[0])[1], places, 20 if box.w > 70 and box.h >= 40 else 16
        )
    else:
        player = table.state.active
        again = Firing.of(player.mat, way.lines, player.power.prism).again
        ui.figure(line_map(way.lines, table.golem().dark, size, again), box.centre)


def _draw_full(ui: Frame, table: GolemTable, way: DiceWay, box: Box, others: list[Haul]) -> Box:
    """Returns the place for a keycap."""
    by_text = ui.prefs.by_text
    head, picture, haul, key = box.down(52, REST, by_text(26, 30) * len(HAUL_ICONS), 28, gap=4)
    dice = [(_("Row"), n) for n in way.lines.rows] + [(_("Column"), n) for n in way.lines.columns]
    if ui.prefs.large_text or not dice:
        ui.text(lines_text(*way.lines), head, bold(14), "centre")
    else:
        for (name, value), place in zip(dice, head.middle(112).columns(len(dice), 0), strict=True):
            ui.text(name, place.top(20), bold(14), "centre")
            ui.figure(table.die(value, 29), place.foot(32).centre)
    _draw_picture(ui, table, way, picture, min(84, picture.h - 6))
    for index, row in enumerate(haul.rows(len(HAUL_ICONS), 0)):
        figure, tag = row.across(REST, by_text(50, 54) * bool(others))
        _draw_count(ui, figure, index, way.haul, 22)
        if others and all(way.haul[index] > other[index] for other in others):
            slab(ui, tag.inset(0, 3), FOREST, tag.h / 2 - 3)
            ui.text(_("more"), tag.inset(4, 3), bold(14, WHITE), "centre")
    return key


def _draw_compact(ui: Frame, table: GolemTable, way: DiceWay, box: Box, others: list[Haul]) -> Box | None:
    """Large text takes the place of the line map. Returns the place for a keycap, if there is one."""
    if ui.prefs.large_text:
        title, haul, key = box.down(47, REST, 27)
        places = haul.grid(math.ceil(len(HAUL_ICONS) / 2), 2, 0)
    else:
        title, below = box.down(22, REST)
        left, haul = below.across(62, REST)
        picture, key = left.down(REST, 28)
        places = haul.rows(len(HAUL_ICONS), 0)
        _draw_picture(ui, table, way, picture, 54)
    ui.text(lines_text(*way.lines), title, bold(14), "centre")
    for index, (count, place) in enumerate(zip(way.haul, places, strict=False)):
        _draw_count(ui, place, index, way.haul, 20, FOREST if all(count >= other[index] for other in others) else INK)
    if ui.prefs.large_text and table.state.giant:
        _draw_picture(ui, table, way, key, 0)
        return None
    return key


def _draw_count(ui: Frame, box: Box, index: int, haul: Haul, size: float, colour: str = INK) -> None:
    picture, figure = box.middle(min(box.w, 56)).across(size + 2, REST)
    ui.art(icon_art(HAUL_ICONS[index]), picture.centre, picture.w, opacity=1 if haul[index] else 0.45)
    ui.label(str(haul[index]), figure.centre, display(size, colour if haul[index] else MUTED))
