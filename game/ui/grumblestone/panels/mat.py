"""The mat on the board: the active player's, or against a giant an ally's or the giant's."""

from collections.abc import Iterable
from typing import NamedTuple

from game.engine.grumblestone.events import Placed
from game.engine.grumblestone.icons import Icon
from game.engine.grumblestone.mat import CELLS, NUMBERS, Cell, Mat
from game.engine.grumblestone.tiles import Laid
from game.language import _
from game.ui.common.characters import avatar
from game.ui.grumblestone import colours
from game.ui.grumblestone.art import mat_figures
from game.ui.grumblestone.art.mat_figures import CELL_ORIGIN, cells_of
from game.ui.grumblestone.art.stone import Stone, icon_art
from game.ui.grumblestone.firing import Firing
from game.ui.grumblestone.labels import ICON_WORDS
from game.ui.grumblestone.layout import BOARD, CELL, DIE, cell_box, column_socket, row_socket
from game.ui.grumblestone.table import GIANT, GolemTable, Lines, MatMarks
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box, Point
from game.ui.kit.text.typeset import say
from game.ui.kit.theme import CREAM, GOLD, HIGHLIGHT, INK, RED, WHITE, bold, display, mix
from game.ui.kit.timeline import along, overshoot
from game.ui.kit.widgets.badges import burst
from game.ui.kit.widgets.shapes import disc, glow, panel, slab

_ROUND = BOARD.inset(4, 9).top(50).left_end(64)


class ShownMat(NamedTuple):
    seat: int
    mat: Mat
    laid: tuple[Laid, ...]
    prism: int
    frozen: int | None

    @classmethod
    def of(cls, table: GolemTable, marks: MatMarks) -> "ShownMat":
        state = table.state
        if marks.owner == GIANT:
            return cls(GIANT, table.giant.mat, table.giant.laid, 0, state.freeze.number if state.freeze else None)
        player = state.players[seat := state.turn if marks.owner is None else marks.owner]
        return cls(seat, player.mat, player.laid, player.power.prism, state.frozen)


def draw_mat(ui: Frame, table: GolemTable, marks: MatMarks) -> None:
    shown = ShownMat.of(table, marks)
    mat, colour, firing = shown.mat, table.golem(shown.seat).dark, Firing.of(shown.mat, marks.lit, shown.prism)
    panel(ui, BOARD, mix(colour, INK, 0.05), 22, 7)
    mat_figures.draw_wells(ui, colour)
    if shown.seat == table.state.turn:
        _draw_round(ui, table)
    else:
        _draw_owner(ui, table, shown.seat)
    for lines, again in ((marks.lit, firing.again), (marks.completed, ())):
        if any(lines):
            mat_figures.draw_lit_floor(ui, lines, again)
    for cell in CELLS:
        ui.add(Node(f"cell/{cell[0]}/{cell[1]}", cell_box(cell), _cell_tip(shown, cell), tip_room=BOARD))
        if (icon := mat.icon_at(cell)) is not Icon.NONE and not mat.is_covered(cell):
            ui.art(icon_art(icon), cell_box(cell).moved(0, 1).centre, 34)
    _draw_tiles(ui, table, shown.laid)
    if shown.frozen:
        mat_figures.draw_ice(ui, shown.frozen)
        _redraw_icons(ui, mat, cells_of(Lines((shown.frozen,), (shown.frozen,))), lit=False)
    if any(marks.lit):
        mat_figures.draw_lit_veil(ui, marks.lit, firing.again)
        _redraw_icons(ui, mat, firing.times, lit=True)
        _draw_repeats(ui, firing)
    _draw_sockets(ui, table, marks, shown)


def sockets_of(lines: Lines) -> list[tuple[int, Point]]:
    return [(n, row_socket(n)) for n in lines.rows] + [(n, column_socket(n)) for n in lines.columns]


def _cell_tip(shown: ShownMat, cell: Cell) -> str:
    icon = shown.mat.icon_at(cell)
    tip = _("Row {row}, column {column}.").format(row=cell[0], column=cell[1]) + " " + say(_(ICON_WORDS[icon].tip))
    if icon is Icon.ECHO:
        tip += " " + _("The echo is our own design.")
    return tip + " " + _("It still fires as part of a line that is not frozen.") if shown.frozen in cell else tip


def _draw_owner(ui: Frame, table: GolemTable, seat: int) -> None:
    name = table.golem(seat).name if seat == GIANT else table.names[seat]
    ui.add(Node("owner", _ROUND, _("This is {name}'s mat.").format(name=name)))
    avatar(ui, table.golem(seat), _ROUND.centre, 52)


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


def _draw_tiles(ui: Frame, table: GolemTable, laid: Iterable[Laid]) -> None:
    landing = table.playing(Placed)
    for tile, cells in laid:
        drop = 12 * (1 - overshoot(table.progress)) if landing and landing.tile == tile else 0
        stone = Stone.of(table.state.components, tile, cells)
        ui.figure(stone.figure(CELL), (CELL_ORIGIN[0], CELL_ORIGIN[1] - drop))


def _redraw_icons(ui: Frame, mat: Mat, cells: Iterable[Cell], *, lit: bool) -> None:
    for cell in sorted(cells):
        if (icon := mat.icon_at(cell)) is not Icon.NONE:
            covered = mat.is_covered(cell)
            centre = cell_box(cell).moved(0, -0.04 * CELL if covered else 1).centre
            if lit:
                glow(ui, centre, 23, colours.LIT_ICON, 3, 0.95)
            ui.art(icon_art(icon), centre, 48 if lit else 0.62 * CELL if covered else 34)


def _draw_repeats(ui: Frame, firing: Firing) -> None:
    """A mark on each cell that fires more than once, and a link from each echo to what it fires."""
    repeated = {cell_box(cell): count for cell, count in sorted(firing.times.items()) if count > 1}
    for box in repeated:
        slab(ui, box.inset(1), "none", 12, 8)
        slab(ui, box.inset(1), "none", 12, 4, WHITE)
    for echo, cell in dict.fromkeys(firing.by_echoes):
        link = along(cell_box(echo).centre, cell_box(cell).centre, 0.5)
        disc(ui, link, 9, colours.ECHO_RING, 2.5)
    for box, count in repeated.items():
        burst(ui, f"×{count}", box.at(CELL - 12, CELL - 11), RED, 21 if len(repeated) == 1 or not firing.again else 17)


def _draw_sockets(ui: Frame, table: GolemTable, marks: MatMarks, shown: ShownMat) -> None:
    dice = sockets_of(marks.dice)
    for index, (number, centre) in enumerate(sockets_of(Lines(tuple(NUMBERS), tuple(NUMBERS)))):
        box, socket = Box.around(centre, 46), (number, centre)
        tip = _("A die that shows {number} can go here, to fire this line.").format(number=number)
        if number == shown.frozen:
            tip = _("Frozen: a die that shows {number} is lost unless you change it.").format(number=number)
            if shown.seat == GIANT:
                tip = _("FREEZE: the giant loses any die that shows {number}.").format(number=number)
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
            ui.label(str(number), box.moved(0, 1).centre, display(22, mix(table.golem(shown.seat).light, WHITE, 0.7)))
        ui.add(Node(f"socket/{index}", box, tip, tip_room=BOARD))
    for index, (number, (x, y)) in enumerate(dice):
        twin = 7 * dice[:index].count(dice[index])
        ui.figure(table.die(number, DIE - 2, seat=shown.seat), (x + twin, y - twin))
