"""The picture of a finished sheet: the podium and the standings, and under them everyone's sheets."""

from game.engine.gruble.state import State
from game.language import _
from game.ui.gruble.judge.marked_sheet import draw_marked_sheet
from game.ui.gruble.judge.places import FACE, SIDE, STAGE
from game.ui.gruble.judge.podium import draw_podium
from game.ui.gruble.judge.standings import draw_standings
from game.ui.gruble.layout import TABLE
from game.ui.gruble.table import GrubleTable
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import CANVAS
from game.ui.kit.theme import CREAM, GOLD, display
from game.ui.kit.widgets.shapes import panel

_ROW = 570


def picture_height(state: State) -> float:
    """Totals that the table gave come with no sheets."""
    return CANVAS.h + (0 if state.tally else _ROW * ((len(state.seats) + 1) // 2) + 10)


def draw_picture(ui: Frame, table: GrubleTable) -> None:
    top = ui.viewport.bounds.y
    ui.backdrop(dim=0.15)
    ui.text(_("Gruble"), CANVAS.top(TABLE.y).inset(8).moved(0, top), display(38, GOLD, 3.5), "centre")
    panel(ui, STAGE.moved(0, top), CREAM, 18, 6)
    draw_podium(ui, table, FACE.moved(0, top))
    draw_standings(ui, table, SIDE.moved(0, top))
    for seat in () if table.state.tally else table.seats:
        row = TABLE.top(_ROW - 30).moved(-4, top + TABLE.h + 24 + _ROW * (seat // 2))
        place = row.columns(2, 26)[seat % 2]
        is_odd_one = seat % 2 == 0 and seat == table.seats[-1]
        draw_marked_sheet(ui, table, seat, row.middle(place.w) if is_odd_one else place)
