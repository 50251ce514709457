"""Where a held tile would land, and what it would do there."""

from functools import lru_cache
from typing import NamedTuple

from game.bots.grumblestone.odds import dead_cells
from game.engine.grumblestone.events import Ended, Unlocked
from game.engine.grumblestone.icons import Icon
from game.engine.grumblestone.mat import Cell, on_mat
from game.engine.grumblestone.moves import Give, Place
from game.language import _
from game.ui.grumblestone import colours
from game.ui.grumblestone.art.mat_figures import CELL_ORIGIN
from game.ui.grumblestone.art.stone import bounds_of, icon_art, outline, traced
from game.ui.grumblestone.labels import icons_text, yield_change
from game.ui.grumblestone.layout import CELL, cell_box
from game.ui.grumblestone.table import GolemTable, Lines
from game.ui.kit import svg
from game.ui.kit.frame import Frame
from game.ui.kit.svg import Figure, paint, stroke
from game.ui.kit.theme import CREAM, INK, PALE_GOLD, RED, WHITE
from game.ui.kit.widgets.shapes import disc


class Ghost(NamedTuple):
    move: Place | Give
    refusal: str
    covers: dict[Cell, Icon]
    """The printed icons that would no longer count."""
    completes: Lines = Lines()
    reward: str = ""
    yields: str = ""
    dead: tuple[Cell, ...] = ()
    """The holes that it would make, which no remaining tile can fill."""

    @classmethod
    def of(cls, table: GolemTable, move: Place | Give) -> "Ghost":
        seat = receiver_of(table, move)
        player = table.state.players[seat]
        mat = player.mat
        bare = (cell for cell in move.cells if on_mat(cell) and not mat.is_covered(cell))
        covers: dict[Cell, Icon] = {cell: icon for cell in bare if (icon := mat.icon_at(cell)) is not Icon.NONE}
        if refusal := table.refusal(move):
            return cls(move, refusal, covers)
        after, events = table.preview(move)
        laid = after.players[seat].mat
        rows, columns = laid.full_rows - mat.full_rows, laid.full_columns - mat.full_columns
        completes = Lines(tuple(sorted(rows)), tuple(sorted(columns)))
        reward = ""
        for event in events:
            if isinstance(event, Unlocked) and isinstance(move, Give):
                reward = _("Unlocks their superpower!") if event.power == 2 else _("Unlocks their power!")
            elif isinstance(event, Unlocked):
                reward = _("Unlocks your superpower!") if event.power == 2 else _("Unlocks your power!")
            elif isinstance(event, Ended):
                reward = _("Fills your mat: you win!")
        # Against a giant a full mat wins nothing, so a hole does no harm.
        dead = () if after.giant else tuple(sorted(set(dead_cells(after)) - set(dead_cells(table.state))))
        return cls(
            move, "", covers, completes if reward else Lines(), reward, yield_change(player, after.players[seat]), dead
        )

    @property
    def verdict(self) -> str:
        if self.refusal:
            return self.refusal
        covers = _("Covers {icons}").format(icons=icons_text(self.covers.values())) if self.covers else ""
        if self.dead:
            return (self.reward + " " + _("Leaves a hole that no tile left can fill.")).strip()
        return " ".join(filter(None, (self.reward or _("It fits."), covers)))

    def draw_under(self, ui: Frame) -> None:
        if cells := tuple(filter(on_mat, self.move.cells)):
            ui.figure(_figure(cells, fits=not self.refusal), CELL_ORIGIN)

    def draw_over(self, ui: Frame, table: GolemTable) -> None:
        """Badges, which stay clear through the translucent tile: icons that it covers, and cells that are taken."""
        if self.refusal and (cells := tuple(filter(on_mat, self.move.cells))):
            draw_ring(ui, cells, colours.MISFIT)
        for cell in self.dead:
            disc(ui, cell_box(cell).centre, 17, PALE_GOLD, 2.5)
            ui.glyph("warning", cell_box(cell).moved(0, -1).centre, size=22)
        for cell in filter(on_mat, self.move.cells):
            corner = cell_box(cell).at(15, 15)
            if table.state.players[receiver_of(table, self.move)].mat.is_covered(cell):
                disc(ui, corner, 12, RED, 2.5)
                ui.glyph("no", corner, WHITE, 17)
            elif cell in self.covers:
                disc(ui, corner, 15, CREAM, 2.5)
                ui.art(icon_art(self.covers[cell]), corner, 22)
                disc(ui, cell_box(cell).at(28, 26), 8, RED, 2)
                ui.glyph("minus", cell_box(cell).at(28, 26), WHITE, 13)


def receiver_of(table: GolemTable, move: Place | Give) -> int:
    return move.seat if isinstance(move, Give) else table.state.turn


def draw_ring(ui: Frame, cells: tuple[Cell, ...], colour: str) -> None:
    ui.figure(_ring(cells, colour), CELL_ORIGIN)


@lru_cache(maxsize=64)
def _figure(cells: tuple[Cell, ...], *, fits: bool) -> Figure:
    edge = outline(cells, CELL, 2)
    fill = paint(colours.FITS if fits else RED, 3, INK, opacity=0.95 if fits else 0.7)
    markup = svg.path(traced(edge, 10), fill) + svg.path(traced(edge, 10, dash=7 * fits), stroke(3, WHITE))
    return Figure(markup, bounds_of(cells, CELL).inset(-2))


@lru_cache(maxsize=64)
def _ring(cells: tuple[Cell, ...], colour: str) -> Figure:
    edge = traced(outline(cells, CELL, 0), 10)
    markup = svg.path(edge, stroke(9)) + svg.path(edge, stroke(5, colour))
    return Figure(markup, bounds_of(cells, CELL).inset(-6))
