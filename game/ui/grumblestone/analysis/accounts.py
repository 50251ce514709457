"""Luck and skill: each player's result, taken apart."""

from collections.abc import Callable, Sequence
from functools import partial

from game.bots.grumblestone.review import Account
from game.language import _, ngettext, spoken
from game.session.bot_worker import POLL, BotWorker
from game.session.grumblestone.study import Study
from game.ui.common.characters import avatar
from game.ui.grumblestone.table import GolemTable
from game.ui.kit.dialog import Dialog
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.stage import Stage
from game.ui.kit.theme import GREEN, MUTED, PALE_GOLD, PARCHMENT, PEN, SALMON, SEAM, black, body, bold, display
from game.ui.kit.widgets.controls import button
from game.ui.kit.widgets.shapes import slab


def cost_text(points: float | None) -> str:
    return "–" if points is None else f"{points:.1f}".replace(".", "," if spoken() == "nb" else ".")


def cost_tip() -> str:
    return _("Points of chance to win that a turn's choices gave up, on average. Lower is better.")


def in_points(account: Account) -> list[int]:
    """Rounded so that they still add up to the result."""
    *told, _rest = (round(100 * part) for part in account)
    return [*told, round(100 * sum(account)) - sum(told)]


class AccountsDialog(Dialog):
    def __init__(
        self, stage: Stage, table: GolemTable, study: Study, worker: BotWorker, practise: Callable[[int], None]
    ) -> None:
        """`practise` opens the puzzles that begin with the slip at this position."""
        super().__init__(stage)
        self._table, self._study, self._worker, self._practise = table, study, worker, practise

    def update(self, seconds: float) -> None:
        if self._study.advance(self._worker):
            self.stage.redraw()

    def draw(self, ui: Frame) -> None:
        by_text, seats = ui.prefs.by_text, len(self._table.names)
        margin = by_text(230, 290)
        room = self.draw_panel(ui, _("Luck and skill"), margin + 52 + max(520, by_text(220, 240) * seats), 700)
        if not self._study.is_done:
            ui.redraw_in(POLL)
            text = _("Going through the game… {share}").format(share=f"{self._study.progress:.0%}")
            ui.text(text, room, bold(22, MUTED), "centre")
            return
        note, sheet = room.moved(0, -6).down(by_text(26, 34), REST, gap=4)
        ui.text(_("In points of chance to win. Each column adds up to the graph's end."), note, body(17, MUTED))
        rows = self._rows()
        _head, *lines, _foot = _ruled(sheet, len(rows))
        for number, ((label, tip), line) in enumerate(zip(rows, lines, strict=True)):
            ui.add(Node(f"part/{number}", line, tip))
            if number == len(rows) - 2 or not number % 2:
                slab(ui, line, PALE_GOLD if number == len(rows) - 2 else PARCHMENT, 10)
            ui.text(label, line.left_end(margin).inset(12, 0), bold(18))
        accounts = [in_points(self._study.review.account(seat)) for seat in range(seats)]
        widest = max(1, *(abs(part) for account in accounts for part in account[1:]))
        for seat, column in enumerate(sheet.right_end(sheet.w - margin).columns(seats, 12)):
            self._draw_seat(ui, seat, accounts[seat], widest, _ruled(column, len(rows)))

    def _rows(self) -> list[tuple[str, str]]:
        others = _("Allies' choices") if self._table.state.giant else _("Rivals' choices")
        return [
            (_("At the start"), _("The chance that the golems, the seats and the first tiles gave.")),
            (_("The dice"), _("What everybody's rolls gave, beyond an average roll.")),
            (_("The bag"), _("What the tiles that were drawn gave, beyond an average draw.")),
            (_("Own choices"), _("What this player's moves gave up, against the coach's.")),
            *[(others, _("What the others' moves gave up, against the coach's."))] * (len(self._table.names) > 1),
            (_("The rest"), _("Whom the others chose to hit, and what the estimate did not foresee.")),
            (_("Result"), _("100 for a win, and 0 for a loss.")),
            (_("Cost per turn"), cost_tip()),
        ]

    def _draw_seat(self, ui: Frame, seat: int, points: Sequence[int], widest: int, boxes: Sequence[Box]) -> None:
        table, review = self._table, self._study.review
        head, start, *parts, result, cost, foot = boxes
        face, name = head.across(44, REST, gap=6)
        avatar(ui, table.golem(seat), face.centre, 44)
        ui.text(table.names[seat], name, black(19))
        shown = points[1:] if len(table.names) > 1 else [*points[1:-2], points[-1]]
        per_turn = review.cost_per_turn(seat)
        figures = [str(points[0]), *(f"{part:+}".replace("-", "−") if part else "0" for part in shown)]
        figures += [str(sum(points)), cost_text(None if per_turn is None else 100 * per_turn)]
        width = ui.prefs.by_text(56, 76)
        for figure, box in zip(figures, (start, *parts, result, cost), strict=True):
            ui.text(figure, box.left_end(width), display(20, PEN), "right")
        for part, box in zip(shown, parts, strict=True):
            track = box.right_end(box.w - width).inset(10, 0).middle(h=20)
            if (length := track.w / 2 * abs(part) / widest) >= 1:
                bar = Box(track.cx - length * (part < 0), track.y, max(length, 3), track.h)
                slab(ui, bar, GREEN if part > 0 else SALMON, min(4, bar.w / 2), 1.5)
            slab(ui, track.middle(2, box.h - 12), SEAM, 0)
        if not table.bots[seat]:
            slips = review.slips_of(seat)
            label = ngettext("{count} puzzle", "{count} puzzles", len(slips)).format(count=len(slips))
            practise = partial(self.close_and, partial(self._practise, slips[0])) if slips else None
            tip, none = _("Play this player's slips again, and find better"), "" if slips else _("There was no slip.")
            node = Node(f"practise/{seat}", foot.foot(48).left_end(min(foot.w, 240)), tip, practise, none)
            button(ui, node, label, GREEN, glyph="puzzle", size=18)


def _ruled(box: Box, rows: int) -> list[Box]:
    return box.down(60, *[REST] * rows, 56)
