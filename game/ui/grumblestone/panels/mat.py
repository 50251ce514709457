"""The active player's mat."""

from game.engine.grumblestone.events import Placed
from game.engine.grumblestone.icons import Icon
from game.engine.grumblestone.mat import CELLS, NUMBERS
from game.language import _
from game.ui.grumblestone import colours
from game.ui.grumblestone.art import mat_figures
from game.ui.grumblestone.art.mat_figures import CELL_ORIGIN, cells_of
from game.ui.grumblestone.art.stone import Stone, icon_art
from game.ui.grumblestone.labels import ICON_WORDS
from game.ui.grumblestone.layout import BOARD, CELL, DIE, cell_box, column_socket, row_socket
from game.ui.grumblestone.table import GolemTable, Lines, MatMarks
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box, Point
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import CREAM, GOLD, HIGHLIGHT, INK, RED, WHITE, bold, display, mix
from game.ui.kit.timeline import overshoot
from game.ui.kit.widgets.badges import burst
from game.ui.kit.widgets.shapes import disc, glow, panel, slab

_ROUND = BOARD.inset(4, 9).top(50).left_end(64)


def draw_mat(ui: Frame, table: GolemTable, marks: MatMarks) -> None:
    state, colour = table.state, table.golem().dark
    panel(ui, BOARD, mix(colour, INK, 0.05), 22, 7)
    mat_figures.draw_wells(ui, colour)
    _draw_round(ui, table)
    for lines in (marks.lit, marks.completed):
        if any(lines):
            mat_figures.draw_lit_floor(ui, lines)
    for cell in CELLS:
        icon = state.active.mat.icon_at(cell)
        ui.add(Node(f"cell/{cell[0]}/{cell[1]}", cell_box(cell), _cell_tip(table, cell, icon), tip_room=BOARD))
        if icon is not Icon.NONE and not state.active.mat.is_covered(cell):
            ui.art(icon_art(icon), cell_box(cell).moved(0, 1).centre, 34)
    _draw_tiles(ui, table)
    if state.frozen:
        mat_figures.draw_ice(ui, state.frozen)
        _redraw_icons(ui, table, Lines((state.frozen,), (state.frozen,)), lit=False)
    if any(marks.lit):
        mat_figures.draw_lit_veil(ui, marks.lit)
        _redraw_icons(ui, table, marks.lit, lit=True)
        _draw_doubled(ui, marks.lit)
    _draw_sockets(ui, table, marks)


def sockets_of(lines: Lines) -> list[tuple[int, Point]]:
    return [(n, row_socket(n)) for n in lines.rows] + [(n, column_socket(n)) for n in lines.columns]


def _cell_tip(table: GolemTable, cell: tuple[int, int], icon: Icon) -> str:
    tip = _("Row {row}, column {column}.").format(row=cell[0], column=cell[1]) + " " + say(_(ICON_WORDS[icon].tip))
    return tip + " " + _("It still fires as part of a line that is not frozen.") if table.state.frozen in cell else tip


def _draw_round(ui: Frame, table: GolemTable) -> None:
    box, number, landslide = _ROUND, table.state.round, table.state.options.landslide
    tip = _("Round {number}. A round is one turn for each golem.").format(number=number)
    if landslide:
        text = _("House rule: from round {number} the landslide takes 1{heart} a turn, then 2, then 3, and so on.")
        tip += " " + say(text, number=landslide)
    ui.add(Node("round", box, tip))
    word, figure = box.down(ui.prefs.by_text(20, 24), REST)
    ui.text(_("Round"), word, bold(14, CREAM), "centre")
    ui.label(str(number), figure.centre, display(25, GOLD, 2))
    if landslide and number >= landslide:
        ui.art("props/landslide", figure.right_end(8).centre, 24)


def _draw_tiles(ui: Frame, table: GolemTable) -> None:
    landing = table.playing(Placed)
    for tile, cells in table.state.active.laid:
        drop = 12 * (1 - overshoot(table.progress)) if landing and landing.tile == tile else 0
        stone = Stone.of(table.state.components, tile, cells)
        ui.figure(stone.figure(CELL), (CELL_ORIGIN[0], CELL_ORIGIN[1] - drop))


def _redraw_icons(ui: Frame, table: GolemTable, lines: Lines, *, lit: bool) -> None:
    mat = table.state.active.mat
    for cell in sorted(cells_of(lines)):
        if (icon := mat.icon_at(cell)) is not Icon.NONE:
            covered = mat.is_covered(cell)
            centre = cell_box(cell).moved(0, -0.04 * CELL if covered else 1).centre
            if lit:
                glow(ui, centre, 23, colours.LIT_ICON, 3, 0.95)
            ui.art(icon_art(icon), centre, 48 if lit else 0.62 * CELL if covered else 34)


def _draw_doubled(ui: Frame, lines: Lines) -> None:
    doubled = [cell_box(c) for c in CELLS if lines.rows.count(c[0]) + lines.columns.count(c[1]) > 1]
    for box in doubled:
        slab(ui, box.inset(1), "none", 12, 8)
        slab(ui, box.inset(1), "none", 12, 4, WHITE)
    for box in doubled:
        burst(ui, "×2", box.at(CELL - 12, CELL - 11), RED)


def _draw_sockets(ui: Frame, table: GolemTable, marks: MatMarks) -> None:
    state, dice = table.state, sockets_of(marks.dice)
    for index, (number, centre) in enumerate(sockets_of(Lines(tuple(NUMBERS), tuple(NUMBERS)))):
        box, socket = Box.around(centre, 46), (number, centre)
        tip = _("A die that shows {number} can go here, to fire this line.").format(number=number)
        if number == state.frozen:
            tip = _("Frozen: a die that shows {number} is lost unless you change it.").format(number=number)
            panel(ui, box.inset(-2), colours.FROZEN_SOCKET, 12, 4, shadow=False)
            ui.art("icons/freeze", box.moved(0, -2).centre, 35)
            badge = box.foot(10).right_end(6).centre
            disc(ui, badge, 10.5 + ui.prefs.by_text(0, 2), CREAM, 2.5)
            ui.label(str(number), badge, display(14))
        elif socket in sockets_of(marks.completed):
            panel(ui, box, GOLD, 13, 4, shadow=False)
            ui.glyph("bolt", box.moved(0, -2).centre, size=30)
        elif socket in sockets_of(marks.sockets):
            slab(ui, box, HIGHLIGHT, 13, 2, dash=6)
            ui.label(str(number), centre, display(22))
        elif socket not in dice:
            ui.label(str(number), box.moved(0, 1).centre, display(22, mix(table.golem().light, WHITE, 0.7)))
        ui.add(Node(f"socket/{index}", box, tip, tip_room=BOARD))
    for index, (number, (x, y)) in enumerate(dice):
        twin = 7 * dice[:index].count(dice[index])
        ui.figure(table.die(number, DIE - 2), (x + twin, y - twin))
