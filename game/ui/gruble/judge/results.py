"""The winner and the final standings."""

from collections.abc import Callable
from functools import partial

from game.engine.gruble.scoring import Standing, standing_in, totals, winners
from game.language import _, listed, ngettext
from game.ui.common.celebration import crowning
from game.ui.common.characters import avatar
from game.ui.gruble import colours
from game.ui.gruble.labels import STANDINGS
from game.ui.gruble.layout import JUDGED, held_to
from game.ui.gruble.table import GrubleTable
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST
from game.ui.kit.theme import CREAM, MUTED, PALE_GOLD, PARCHMENT, TEAL, WHITE, black, bold, display
from game.ui.kit.widgets.shapes import glow, slab

_PODIUM, _STANDINGS = JUDGED.down(136, REST, gap=8)


def winners_text(table: GrubleTable) -> str:
    names = [table.names[seat] for seat in winners(table.state)]
    if len(names) > 2:
        return _("{count} players share the win!").format(count=len(names))
    return ngettext("{names} wins!", "{names} share the win!", len(names)).format(names=listed(names))


def draw_results(ui: Frame, table: GrubleTable, open_seat: int, turn_to: Callable[[int], None]) -> None:
    points, best = totals(table.state), winners(table.state)
    slab(ui, _PODIUM, TEAL, 15, 3)
    stand, words = _PODIUM.inset(6, 0).across(186, REST, gap=6)
    glow(ui, stand.centre, 44, colours.MINT_GLOW, 9, 0.7)
    shown = best[:3]
    size = (122, 96, 68)[len(shown) - 1]
    for seat, place in zip(shown, stand.columns(len(shown), 0), strict=True):
        ui.art(f"{table.mascot(seat).art}#cheer", (place.cx, place.bottom - size / 2 + 1), size)
        crowning(ui, (place.cx, place.bottom - size * 1.03), size * 0.38)
    title, line = words.inset(8, 12).down(REST, ui.prefs.by_text(32, 38))
    ui.text(winners_text(table), title, black(36, WHITE), "centre")
    score = ngettext("{count} point", "{count} points", max(points)).format(count=max(points))
    ui.text(score, line, display(24, CREAM), "centre")
    count = len(points)
    rows = _STANDINGS.top(min(_STANDINGS.h, count * 66)).rows(count, 3 if count > 6 else 6)
    for seat, row in zip(sorted(table.seats, key=lambda seat: -points[seat]), rows, strict=True):
        tip = _("Show {name}'s sheet").format(name=table.names[seat])
        on = ui.add(Node(f"standing/{seat}", row, tip, partial(turn_to, seat), aside=True))
        slab(ui, row, PALE_GOLD if seat in best else WHITE if on else PARCHMENT, 12, 2.5 if seat == open_seat else 0)
        rank, portrait, name, *tallies, total = row.inset(8, 0).across(24, 46, REST, 52, 52, 52, 66, gap=6)
        ui.label(str(1 + sum(other > points[seat] for other in points)), rank.centre, display(20, MUTED))
        avatar(ui, table.mascot(seat), portrait.centre, min(portrait.w, row.h - 6))
        ui.text(table.names[seat], name, black(21))
        standings = [standing_in(groups, seat) for groups in table.state.judgements]
        for standing, tally in zip(Standing, tallies, strict=True):
            ui.glyph(STANDINGS[standing].glyph, tally.left_end(17).centre, STANDINGS[standing].dark, 17)
            ui.text(str(standings.count(standing)), tally.right_end(32), held_to(ui.prefs, bold(17), 22))
        ui.text(str(points[seat]), total.inset(3, 0), display(26), "right")
