"""The answers in one box, a row for each player, with the controls that change the verdict."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.engine.gruble.finding import Mark
from game.engine.gruble.proposal import Question
from game.engine.gruble.scoring import Standing, group_of, points_for
from game.engine.gruble.verdict import Verdict
from game.language import _, listed, ngettext
from game.session.gruble.findings import finding_text
from game.ui.common.characters import avatar
from game.ui.gruble.judge.answer_layout import Block, blocks_of
from game.ui.gruble.judge.questions import draw_yes_and_no
from game.ui.gruble.judge.with_whom import WithWhom
from game.ui.gruble.labels import STANDINGS
from game.ui.gruble.layout import held_to
from game.ui.gruble.table import GrubleTable, Reveal
from game.ui.kit.frame import DragItem, Frame, Node
from game.ui.kit.geometry import REST, Box, Point
from game.ui.kit.stage import Stage
from game.ui.kit.text.typeset import printable, width_of
from game.ui.kit.theme import BLUSH, GOLD, GREEN, INK, LEAF, NOTE, PALE_GOLD, PEN, RED, WHITE, bold, display
from game.ui.kit.timeline import between
from game.ui.kit.widgets.controls import Option, button, options
from game.ui.kit.widgets.shapes import disc, halo, header, panel, slab


class HeldAnswer(DragItem):
    def __init__(self, rows: "AnswerRows", seat: int) -> None:
        self.seat = seat
        self._rows = rows

    def drop(self, point: Point) -> None:
        if (other := self._rows.partner_at(self.seat, point)) is not None:
            self._rows.change(self._rows.verdict.join(self.seat, other))


class AnswerRows(NamedTuple):
    table: GrubleTable
    verdict: Verdict
    change: Callable[[Verdict], None]
    stage: Stage
    changeable: bool = True

    def draw(self, ui: Frame) -> None:
        shown, count = 0, len(self.table.names)
        for block in blocks_of(self.verdict, ui.prefs):
            for number, (seat, row) in enumerate(block.rows.items()):
                turn = self.table.progress * count - shown if self.table.playing(Reveal) else 1
                with ui.faded(between(turn, 0, 0.5)):
                    if number == 0:
                        self._draw_block(ui, block)
                    elif block.standing is Standing.SHARED:
                        slab(ui, row.left_end(60).top(0).middle(5, 12), INK, 0)
                    self._draw_row(ui, seat, row)
                shown += 1
        if isinstance(held := ui.input.carried, HeldAnswer) and ui.input.pointer:
            self._draw_held(ui, held.seat, ui.input.pointer)

    def partner_at(self, seat: int, point: Point) -> int | None:
        return next((other for other in self._partners(seat) if self._row(other).holds(point)), None)

    def _row(self, seat: int) -> Box:
        return next(block.rows[seat] for block in blocks_of(self.verdict, self.stage.prefs) if seat in block.rows)

    def _partners(self, seat: int) -> list[int]:
        verdict, together = self.verdict, {seat, *group_of(self.verdict.groups, seat)}
        return [n for n in self.table.seats if n not in together and verdict.state.can_score(n, verdict.box)]

    def _answer(self, seat: int) -> str:
        return self.table.answer(seat, self.verdict.box)

    def _question(self, seat: int) -> Question | None:
        return next((question for question in self.verdict.questions if question.seat == seat), None)

    def _draw_block(self, ui: Frame, block: Block) -> None:
        look, box, band = STANDINGS[block.standing], block.box, block.band
        if band.w < box.w:
            slab(ui, box, look.dark, 12)
            slab(ui, box.right_end(box.w - band.w), look.light, 12)
            slab(ui, box, "none", 12, 2.5)
            ui.glyph(look.glyph, band.centre, WHITE, 19)
            return
        points = points_for(block.standing, len(self.table.names))
        each = (
            ngettext("{count} point each", "{count} points each", points)
            if len(block.rows) > 1 and points
            else ngettext("{count} point", "{count} points", points)
        )
        slab(ui, box, look.light, 14, 2.5)
        header(ui, band, look.dark, 14, 2.5)
        glyph, title, worth = band.inset(12, 0).across(19, REST, REST, gap=7)
        ui.glyph(look.glyph, glyph.centre, WHITE, glyph.w)
        ui.text(_(look.message), title, display(17, WHITE))
        ui.text(each.format(count=points), worth, bold(15, WHITE), "right")

    def _draw_row(self, ui: Frame, seat: int, row: Box) -> None:
        table, verdict, by_text = self.table, self.verdict, ui.prefs.by_text
        standing, on_paper = verdict.standing(seat), verdict.state.seats[seat].paper
        answer, live = self._answer(seat), self.changeable and not table.playing(Reveal)
        question = self._question(seat)
        side, buttons = by_text(44, 36), 1 if standing is Standing.NOTHING and not question else 2
        width = by_text(282, 297) if on_paper else buttons * by_text(98, 106) - 6
        portrait, words, controls, score = row.inset(7, 0).across(side, REST, width, 40, gap=by_text(7, 3))
        portrait, words = (
            portrait.middle(h=min(side, row.h - 9)),
            words.middle(h=min(row.h - by_text(4, 1), by_text(52, 62))),
        )
        if live and not on_paper and answer:
            drag = _("Drag it onto another answer if they are the same.")
            tip = f"{table.names[seat]}: {answer} ({self._note(seat)})\n{drag}"
            ui.add(
                Node(f"answer/{seat}", row.left_end(controls.x - row.x), tip, lift=lambda _at: HeldAnswer(self, seat))
            )
        if question:
            slab(ui, row.inset(4, 2.5), PALE_GOLD, 10)
        avatar(ui, table.mascot(seat), portrait.centre, portrait.h, STANDINGS[standing].mood)
        if on_paper:
            note = self._note(seat)
            name, byline = words.down(REST, 19 * bool(note))
            ui.text(table.names[seat], name, held_to(ui.prefs, bold(20), 25))
            ui.text(note, byline, bold(14, NOTE))
        else:
            self._draw_typed(ui, seat, words)
            if answer:
                self._draw_finding(ui, seat, portrait.at(6, 7))
        points = points_for(standing, len(table.names))
        disc(ui, score.centre, min(20, row.h / 2 - 4), GOLD if standing is Standing.ALONE else WHITE, 2.5)
        ui.label(f"+{points}" if points else "0", score.centre, display(19))
        if live:
            controls = controls.middle(h=min(46 if on_paper else 40, row.h - 6))
            if question:
                draw_yes_and_no(ui, controls, verdict, question, self.change)
            else:
                (self._draw_paper_controls if on_paper else self._draw_controls)(ui, seat, controls)

    def _draw_finding(self, ui: Frame, seat: int, centre: Point) -> None:
        """A tick, a question mark or a cross, for what the referee makes of the answer."""
        mark = self.verdict.finding(seat).mark
        doubt = mark is Mark.UNKNOWN or self._question(seat)
        fill, glyph = (GOLD, "question") if doubt else (BLUSH, "no") if mark is Mark.WRONG else (GREEN, "ok")
        disc(ui, centre, 11 if doubt else 9, fill, 2)
        ui.glyph(glyph, centre, size=17 if doubt else 12)

    def _draw_typed(self, ui: Frame, seat: int, box: Box) -> None:
        answer = self._answer(seat)
        refused = self.verdict.standing(seat) is Standing.NOTHING and not self._question(seat)
        name, colour = self.table.names[seat], NOTE if refused else PEN
        if width_of(answer, bold(14)) > 1.15 * box.w:
            # The answer needs both lines. The avatar says whose it is, and the tooltip says the rest.
            ui.text(answer, box, bold(15, colour))
            return
        note = self._note(seat)
        bylines = {f"{name}, {note}": ui.grown(bold(14)), note: bold(14)}
        byline = next((text for text, style in bylines.items() if width_of(text, style) <= 1.2 * box.w), name)
        above, place = box.down(ui.prefs.by_text(17, 21 if box.h > 54 else 19), REST)
        ui.text(byline, above, bold(14, NOTE))
        width = ui.text(answer or "–", place, held_to(ui.prefs, bold(25 if box.h > 48 else 20, colour), 32))
        if refused and answer:
            slab(ui, place.left_end(width).middle(width + 4, 2), RED, 1)

    def _note(self, seat: int) -> str:
        verdict, names = self.verdict, self.table.names
        if seat == verdict.unmatched:
            return _("with whom?")
        question = self._question(seat)
        if question and question.other is not None:
            return _("same as {name}?").format(name=names[question.other])
        if question:
            return _("does it fit?")
        others = [other for other in group_of(verdict.groups, seat) if other != seat]
        if not all(verdict.same(seat, other) for other in others):
            if len(others) == 1:
                return _("same as {name}").format(name=names[others[0]])
            return _("same as {count} others").format(count=len(others))
        if seat not in verdict.typists:
            return ""
        counts = verdict.standing(seat) is not Standing.NOTHING
        if counts != verdict.finding(seat).counts or verdict.is_answered(seat):
            return _("accepted by the table") if counts else _("refused by the table")
        return printable(finding_text(verdict.proposal, seat))

    def _draw_controls(self, ui: Frame, seat: int, box: Box) -> None:
        verdict, (left, right) = self.verdict, box.columns(2, 6)
        size = held_to(ui.prefs, display(15), 19).size

        def control(name: str, place: Box, label: str, tip: str, outcome: Verdict, fill: str, glyph: str) -> None:
            node = Node(f"{name}/{seat}", place, tip, partial(self.change, outcome))
            button(ui, node, label, fill, glyph=glyph, size=size)

        if verdict.standing(seat) is Standing.NOTHING:
            if verdict.state.can_score(seat, verdict.box):
                control("accept", box, _("Accept"), _("The table lets it count."), verdict.accept(seat), LEAF, "ok")
            return
        if verdict.standing(seat) is Standing.SHARED:
            tip = _("It is a different answer after all.")
            control("split", left, _("Split"), tip, verdict.split(seat), WHITE, "split")
        else:
            nobody = "" if self._partners(seat) else _("There is no other answer to join.")
            node = Node(f"join/{seat}", left, _("It is the same as another answer."), partial(self._join, seat), nobody)
            button(ui, node, _("Join"), WHITE, glyph="join", size=size)
        control("refuse", right, _("Refuse"), _("The table does not accept it."), verdict.refuse(seat), BLUSH, "no")

    def _join(self, seat: int) -> None:
        others = [group for group in self.verdict.groups if seat not in group]
        if len(others) == 1:
            self.change(self.verdict.join(seat, others[0][0]))
        elif self.stage.keyboard.navigating:
            choices = [(self._group_text(group[0]), self.verdict.join(seat, group[0])) for group in others]
            self._ask_with_whom(seat, choices)
        else:
            self.stage.pointer.carry(HeldAnswer(self, seat))

    def _draw_paper_controls(self, ui: Frame, seat: int, box: Box) -> None:
        verdict = self.verdict
        choices = (
            (Standing.ALONE, _("Nobody else has this word."), partial(self.change, verdict.split(seat))),
            (Standing.SHARED, _("Somebody else has the same word."), partial(self._share, seat)),
            (Standing.NOTHING, _("Blank, wrong or not accepted."), partial(self.change, verdict.refuse(seat))),
        )
        row = [
            Option(
                standing.name.lower(), _(STANDINGS[standing].message), tip, choose, verdict.standing(seat) is standing
            )
            for standing, tip, choose in choices
        ]
        options(ui, f"paper/{seat}", box, row, 17)

    def _share(self, seat: int) -> None:
        """Asks with whom only where a typed answer could be the match."""
        verdict = self.verdict.split(seat)
        matches = [(self._group_text(other), verdict.join(seat, other)) for other in verdict.typed_matches(seat)]
        if sum(other.paper for other in verdict.state.seats) > 1:
            matches.append((_("Someone on paper"), verdict.share_on_paper(seat)))
        if len(matches) > 1:
            self._ask_with_whom(seat, matches)
        elif matches:
            self.change(matches[0][1])
        else:
            self.stage.toast(_("No other answer is accepted here, so there is nothing to share."))

    def _ask_with_whom(self, seat: int, matches: Sequence[tuple[str, Verdict]]) -> None:
        choices = [(label, partial(self.change, outcome)) for label, outcome in matches]
        self.stage.push(WithWhom(self.stage, self.table.names[seat], choices))

    def _group_text(self, seat: int) -> str:
        group = group_of(self.verdict.groups, seat)
        words = dict.fromkeys(filter(None, map(self._answer, group)))
        return f"{listed([self.table.names[other] for other in group])}: {' / '.join(words)}"

    def _draw_held(self, ui: Frame, seat: int, pointer: Point) -> None:
        if (other := self.partner_at(seat, pointer)) is not None:
            halo(ui, self._row(other).inset(3, 1), 12)
        chip = Box.around(pointer, ui.prefs.by_text(220, 280), 46)
        glyph, words = chip.top(42).inset(10, 3).across(28, REST, gap=4)
        with ui.faded(0.92):
            panel(ui, chip, WHITE, 14, 4)
            ui.glyph("join", glyph.centre)
            ui.text(self._answer(seat), words, bold(21, PEN))
