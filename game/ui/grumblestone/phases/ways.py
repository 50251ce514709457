"""The cards that show each way to assign the dice, and what would come of it."""

import math
from functools import partial

from game.engine.grumblestone.icons import HAUL_ICONS, Haul
from game.language import _
from game.ui.grumblestone import colours
from game.ui.grumblestone.art.mat_figures import line_map
from game.ui.grumblestone.art.stone import icon_art
from game.ui.grumblestone.firing import Firing
from game.ui.grumblestone.foresight.blows import blow_text
from game.ui.grumblestone.foresight.dice import DiceWay, Fate
from game.ui.grumblestone.foresight.previews import attack_text, draw_outlook, outlook_text
from game.ui.grumblestone.labels import haul_text, lines_text
from game.ui.grumblestone.layout import ACTION_TITLE
from game.ui.grumblestone.table import GolemTable, Lines
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import (
    CREAM,
    FOREST,
    GOLD,
    HIGHLIGHT,
    INK,
    MUTED,
    PARCHMENT,
    RED,
    bold,
    display,
    legible_on,
)
from game.ui.kit.widgets.badges import keycap
from game.ui.kit.widgets.shapes import slab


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
        keys = ("space",) * (way is obvious)
        on = ui.add(Node(way.id, box, _tip(table, way), partial(table.play, way.move), keys=keys, in_view=True))
        on = on or (any(lit) and way.lines == lit)
        slab(ui, box, HIGHLIGHT if on else PARCHMENT, 13, 3 if on else 1.5, INK if on else colours.CARD_EDGE)
        others = [other.gain for other in ways if other is not way]
        key = (_draw_compact if compact else _draw_full)(ui, table, way, box.inset(5), others)
        if way is obvious and key:
            keycap(ui, _("Space"), key.centre)


def draw_unknown_ways(ui: Frame, room: Box) -> None:
    ui.text(_("Rolling…"), ACTION_TITLE, display(19, MUTED), "centre")
    for box in room.columns(2, 8):
        slab(ui, box, PARCHMENT, 13, 1.5, colours.CARD_EDGE)
        ui.glyph("question", box.centre, colours.CARD_EDGE, 64)


def draw_gain(ui: Frame, box: Box, index: int, gain: Haul, size: float, colour: str = INK) -> None:
    picture, figure = box.middle(min(box.w, 56)).across(size + 2, REST)
    ui.art(icon_art(HAUL_ICONS[index]), picture.centre, picture.w, opacity=1 if gain[index] else 0.45)
    ink = RED if gain[index] < 0 else colour if gain[index] else MUTED
    ui.label(str(gain[index]).replace("-", "−"), figure.centre, display(size, ink))


def draw_tag(ui: Frame, box: Box, fate: Fate = Fate.GOES_ON, *, more: bool = False) -> None:
    if not (fate or more):
        return
    words = {Fate.WINS: _("Wins!"), Fate.FELLS: _("Out!"), Fate.FALLS: _("Fatal!"), Fate.GOES_ON: _("more")}
    fill = RED if fate is Fate.FALLS else GOLD if fate else FOREST
    tag = box.middle(min(box.w, 84), min(box.h, ui.prefs.by_text(22, 26)))
    slab(ui, tag, fill, tag.h / 2, 2 * bool(fate))
    ui.text(words[fate], tag.inset(3, 0), bold(14, legible_on(fill)), "centre")


def _tip(table: GolemTable, way: DiceWay) -> str:
    haul, icons = way.fired.haul, haul_text(way.fired.haul) or _("nothing")
    lines = [_("{lines}: {icons}. Click to play it.").format(lines=lines_text(*way.lines), icons=icons)]
    if way.gain.hearts < haul.hearts:
        lines.append(say(_("Your track has room for {count}{heart}."), count=way.gain.hearts))
    if way.against_a_giant:
        attack, outlook = way.against_a_giant
        lines.append((f"{attack_text(attack)}: " if attack else "") + outlook_text(table, outlook))
    elif way.blow:
        lines.append(blow_text(table, way.blow))
    return "\n".join(lines)


def _draw_picture(ui: Frame, table: GolemTable, way: DiceWay, box: Box, size: float) -> None:
    """The hearts that a giant would leave, or a golem's fall, matter more than a map of the lines."""
    if way.against_a_giant:
        places = box.columns(2, 2) if box.h < 40 else box.middle(h=min(box.h, 68)).rows(2, 0)
        slab(ui, box, CREAM, 9)
        draw_outlook(ui, table, way.against_a_giant[1], places, 20 if box.w > 70 and box.h >= 40 else 16)
    elif way.fate and way.blow:
        picture, tag = box.down(REST, min(box.h, 26))
        fallen = table.golem(None if way.fate is Fate.FALLS else way.blow.move.target)
        if picture.h > 0:
            ui.art("icons/crown" if way.fate is Fate.WINS else f"{fallen.art}#ouch", picture.centre, picture.h)
        draw_tag(ui, tag, way.fate)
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
        figure, tag = row.across(REST, by_text(50, 54))
        draw_gain(ui, figure, index, way.gain, 22)
        if others and all(way.gain[index] > other[index] for other in others):
            draw_tag(ui, tag, more=True)
        elif way.gain[index] < way.fired.haul[index]:
            ui.text(_("of {count}").format(count=way.fired.haul[index]), tag, bold(14, MUTED), "centre")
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
    for index, (count, place) in enumerate(zip(way.gain, places, strict=False)):
        draw_gain(ui, place, index, way.gain, 20, FOREST if all(count >= other[index] for other in others) else INK)
    if ui.prefs.large_text and (table.state.giant or way.fate):
        _draw_picture(ui, table, way, key, 0)
        return None
    return key
