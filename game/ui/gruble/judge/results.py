"""The winner and the final standings."""

from collections.abc import Callable
from functools import partial

from game.engine.gruble.scoring import Standing, standing_in, totals, winners
from game.language import _, listed, ngettext
from game.ui.common.celebration import crowning
from game.ui.common.characters import avatar
from game.ui.gruble import colours
from game.ui.gruble.labels import STANDINGS
from game.ui.gruble.table import PANEL, GrubleTable
from game.ui.kit.frame import Frame, Node
from game.ui.kit.theme import CREAM, MUTED, PALE_GOLD, PARCHMENT, TEAL, WHITE, black, bold, display
from game.ui.kit.widgets.shapes import glow, slab

_PODIUM = PANEL.part(14, 14, 532, 136)
_STANDINGS = PANEL.part(14, 158, 532, 292)


def winners_text(table: GrubleTable) -> str:
    names = [table.names[seat] for seat in winners(table.state)]
    if len(names) > 2:
        return _("{count} players share the win!").format(count=len(names))
    return ngettext("{names} wins!", "{names} share the win!", len(names)).format(names=listed(names))


def draw_results(ui: Frame, table: GrubleTable, open_seat: int, turn_to: Callable[[int], None]) -> None:
    points, best = totals(table.state), winners(table.state)
    slab(ui, _PODIUM, TEAL, 15, 3)
    glow(ui, _PODIUM.at(96, 70), 44, colours.MINT_GLOW, 9, 0.7)
    shown = best[:3]
    size = (122, 96, 68)[len(shown) - 1]
    for seat, place in zip(shown, _PODIUM.part(6, 0, 186, _PODIUM.h).columns(len(shown), 0), strict=True):
        ui.art(f"{table.mascot(seat).art}#cheer", (place.cx, place.bottom - size / 2 + 1), size)
        crowning(ui, (place.cx, place.bottom - size * 1.03), size * 0.38)
    ui.text(winners_text(table), _PODIUM.part(200, 14, 320, 78), black(36, WHITE), "centre")
    score = ngettext("{count} point", "{count} points", max(points)).format(count=max(points))
    ui.text(score, _PODIUM.part(200, 90, 320, 32), display(24, CREAM), "centre")
    count = len(points)
    rows = _STANDINGS._replace(h=min(_STANDINGS.h, count * 66)).rows(count, 3 if count > 6 else 6)
    for seat, row in zip(sorted(table.seats, key=lambda seat: -points[seat]), rows, strict=True):
        tip = _("Show {name}'s sheet").format(name=table.names[seat])
        on = ui.add(Node(f"standing/{seat}", row, tip, partial(turn_to, seat), aside=True))
        slab(ui, row, PALE_GOLD if seat in best else WHITE if on else PARCHMENT, 12, 2.5 if seat == open_seat else 0)
        rank = 1 + sum(other > points[seat] for other in points)
        ui.label(str(rank), (row.x + 20, row.cy), display(20, MUTED))
        avatar(ui, table.mascot(seat), (row.x + 60, row.cy), min(46, row.h - 6))
        ui.text(table.names[seat], row.part(92, 0, 190, row.h), black(21))
        standings = [standing_in(groups, seat) for groups in table.state.judgements]
        for number, standing in enumerate(Standing):
            look, x = STANDINGS[standing], 300 + 54 * number
            ui.glyph(look.glyph, (row.x + x, row.cy), look.dark, 17)
            ui.text(str(standings.count(standing)), row.part(x + 12, 0, 30, row.h), bold(17))
        ui.text(str(points[seat]), row.part(row.w - 76, 0, 64, row.h), display(26), "right")
