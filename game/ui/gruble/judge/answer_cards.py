"""The answers in one box, a card for each player. They turn over, equal ones snap together, and points are stamped."""

import math
from itertools import pairwise

from game.engine.gruble.finding import Mark
from game.engine.gruble.scoring import Standing, group_of, points_for
from game.engine.gruble.verdict import Verdict
from game.language import _
from game.session.gruble.findings import finding_text
from game.ui.common.characters import avatar
from game.ui.gruble import colours
from game.ui.gruble.judge.card_controls import CardControls
from game.ui.gruble.judge.places import GAP, SHOW, card_places
from game.ui.gruble.judge.turning import moment_of
from game.ui.gruble.labels import STANDINGS, members_text
from game.ui.gruble.table import GrubleTable
from game.ui.kit.frame import Frame
from game.ui.kit.geometry import REST, Box, Point
from game.ui.kit.growth import held_to
from game.ui.kit.text.typeset import printable, width_of
from game.ui.kit.theme import BLUSH, GOLD, GREEN, INK, NOTE, PALE_GOLD, PEN, RED, WHITE, black, bold, display
from game.ui.kit.timeline import along, between, overshoot
from game.ui.kit.widgets.shapes import disc, slab

_SNAP = 0.3


class AnswerCards:
    def __init__(self, table: GrubleTable, verdict: Verdict, room: Box) -> None:
        self._table, self._verdict = table, verdict
        self.moment = moment_of(table, verdict)
        self.places = card_places(verdict, room, self.moment.face_up)
        self._questions = {question.seat: question for question in reversed(verdict.questions)}
        self.pending = verdict.in_doubt.union(verdict.unmarked if verdict.is_new else ())
        """The seats whose points wait for the table."""
        self.stamps: dict[int, Point] = {}
        """Where each card's points were drawn."""

    def draw(self, ui: Frame, controls: CardControls | None = None) -> None:
        boxes = {seat: self._glided(ui, seat, place) for seat, place in self.places.items()}
        links = [pair for pair in pairwise(self.places) if self._are_linked(*pair)]
        seams = [_seam(self.places[one], self.places[other]) for one, other in links]
        closed = [ui.towards(("link", self._verdict.box, pair), 1, 2 * _SNAP, start=0) for pair in links]
        for seam, progress in zip(seams, closed, strict=True):
            with ui.faded(between(progress, 0.6, 0.9)):
                slab(ui, seam, colours.BLUE, 0, 3)
        # The card that has just turned travels over the others.
        for seat in sorted(boxes, key=lambda seat: (seat in self.moment.face_up, seat)):
            self._draw_card(ui, seat, boxes[seat], controls if self.moment.has_landed else None)
        for seam, progress in zip(seams, closed, strict=True):
            if (size := overshoot(between(progress, 0.7, 1))) > 0.1:
                centre = seam.centre if seam.h > seam.w else (seam.x + 0.62 * seam.w, seam.cy)
                disc(ui, centre, round(14 * size), colours.BLUE, 2.5)
                ui.glyph("equal", centre, WHITE, round(18 * size))

    def _glided(self, ui: Frame, seat: int, place: Box) -> Box:
        key = ("card", self._verdict.box, seat)
        return Box(*(ui.towards((key, side), end, _SNAP) for side, end in enumerate(place)))

    def _are_linked(self, one: int, other: int) -> bool:
        return {one, other} <= {*self.moment.face_up} and other in group_of(self._verdict.groups, one)

    def _draw_card(self, ui: Frame, seat: int, box: Box, controls: CardControls | None) -> None:
        turn = self.moment.turns.get(seat, 1)
        if turn == 1:
            self._draw_face(ui, seat, box, controls)
        elif ui.prefs.calm:
            self._draw_back(ui, seat, box, box)
            with ui.faded(turn):
                self._draw_face(ui, seat, box, None)
        else:
            seen = box.middle(h=max(6, 6 * round(box.h * abs(math.cos(turn * math.pi)) / 6))) if turn else box
            if turn < 0.5:
                self._draw_back(ui, seat, box, seen)
            else:
                slab(ui, seen, WHITE, 14, 3)
                with ui.clipped(seen.inset(3)):
                    self._draw_face(ui, seat, box, None)

    def _draw_back(self, ui: Frame, seat: int, box: Box, seen: Box) -> None:
        mascot = self._table.mascot(seat)
        portrait, name, mark = box.inset(9, 8).across(_portrait_size(box), REST, 70, gap=12)
        slab(ui, seen, mascot.dark, 14, 3)
        with ui.clipped(seen.inset(3)):
            avatar(ui, mascot, portrait.centre, portrait.w)
            ui.text(self._table.names[seat], name, held_to(ui, black(32, WHITE), 37))
            ui.glyph("question", mark.centre, mascot.light, 56)

    def _draw_face(self, ui: Frame, seat: int, box: Box, controls: CardControls | None) -> None:
        table, verdict, wide = self._table, self._verdict, box.w > SHOW.w / 2
        on_paper, standing = seat not in self.moment.turns, verdict.standing(seat)
        stamped = (self.moment.is_stamped or on_paper) and seat not in self.pending
        look = STANDINGS[standing]
        slab(ui, box, look.light if stamped else self._plain_fill(seat), 14, 3)
        inside, buttons = box.inset(9, 8 if box.h > 70 else 4), None
        if on_paper and controls:
            inside, buttons = inside.across(REST, 470, gap=8) if wide else inside.down(REST, 42, gap=4)
        side = min(inside.h, _portrait_size(box))
        if on_paper:
            portrait, words, stamp = inside.across(side, REST, 66, gap=10)
        else:
            # The buttons' room is kept from the start, so that no answer shrinks when they come.
            portrait, words, buttons, stamp = inside.across(
                side, REST, ui.prefs.by_text(140, 164) if wide else 40, 92 if wide else 46, gap=10 if wide else 7
            )
            if seat in self._questions:
                buttons = buttons._replace(w=stamp.right - buttons.x)
        portrait = portrait.middle(h=side)
        avatar(ui, table.mascot(seat), portrait.centre, side, look.mood if stamped else "calm")
        note = self._note(seat)
        if controls and buttons:
            controls.draw(ui, seat, box, portrait, buttons, self._tip(seat, note), wide=wide)
        if on_paper:
            self._draw_name(ui, seat, words, note)
        else:
            size = min(round(inside.h / 2), 76 if wide else 46)
            self._draw_answer(ui, seat, words, size, note if self.moment.is_stamped else "", struck=stamped)
        if self.moment.is_stamped and not on_paper and table.answer(seat, verdict.box):
            self._draw_badge(ui, seat, portrait.at(6, 6))
        self.stamps[seat] = stamp.centre
        if stamped:
            self._draw_stamp(ui, seat, stamp.middle(h=min(stamp.h, 44 if on_paper else 92 if wide else 76)))

    def _plain_fill(self, seat: int) -> str:
        if self.moment.is_stamped and seat in self.pending and seat in self.moment.turns:
            return PALE_GOLD
        face_up = {*self.moment.face_up}
        has_met = seat in face_up and len(face_up.intersection(group_of(self._verdict.groups, seat))) > 1
        return colours.PALE_BLUE if has_met else WHITE

    def _draw_stamp(self, ui: Frame, seat: int, box: Box) -> None:
        standing = self._verdict.standing(seat)
        look, points = STANDINGS[standing], points_for(standing, len(self._table.names))
        swell = ui.towards(("stamp", self._verdict.box, seat, standing), 0, 0.18, start=8)
        slab(ui, box.inset(-round(swell)), look.dark, 12, 2.5)
        number = f"+{points}" if points else "0"
        if box.h < 60:
            mark, figure = box.inset(5, 0).across(18, REST)
        else:
            mark, figure = box.inset(3, 6).down(box.h * 0.3, REST)
        if box.w > 80:
            ui.text(_(look.message), mark, held_to(ui, display(17, WHITE), 21), "centre")
        else:
            ui.glyph(look.glyph, mark.centre, WHITE, 18)
        ui.label(number, figure.centre, display(42 if box.w > 80 else 24, WHITE))

    def _draw_badge(self, ui: Frame, seat: int, centre: Point) -> None:
        counts = self._verdict.standing(seat) is not Standing.NOTHING
        fill, glyph = (GOLD, "question") if seat in self.pending else (GREEN, "ok") if counts else (BLUSH, "no")
        disc(ui, centre, 11, fill, 2)
        ui.glyph(glyph, centre, size=17 if seat in self.pending else 14)

    def _draw_name(self, ui: Frame, seat: int, box: Box, note: str) -> None:
        note = (note or members_text(self._verdict.state.seats[seat].members)) * (box.h > 48)
        note *= width_of(note, ui.grown(bold(14))) <= box.w
        name, line = box.middle(h=min(box.h, 70)).down(REST, 22 * bool(note))
        size = min(34, round(name.h * 0.66))
        ui.text(self._table.names[seat], name, held_to(ui, black(size), size + 5))
        ui.text(note, line, bold(14, NOTE))

    def _draw_answer(self, ui: Frame, seat: int, box: Box, size: int, note: str, *, struck: bool) -> None:
        answer = self._table.answer(seat, self._verdict.box)
        refused = struck and self._verdict.standing(seat) is Standing.NOTHING
        byline, place = box.middle(h=min(box.h, size * 1.5 + 34)).down(ui.prefs.by_text(23, 27), REST)
        self._draw_byline(ui, self._table.names[seat], note, byline)
        style = held_to(ui, bold(size, NOTE if refused else PEN), size + 5)
        width = ui.text(answer or "–", place, style)
        if refused and answer:
            slab(ui, place.left_end(width).middle(width + 6, 3).moved(0, size * 0.06), RED, 1.5)

    def _draw_byline(self, ui: Frame, name: str, note: str, box: Box) -> None:
        """Where both will not fit, the picture says whose it is. The tooltip says all."""
        name_style, note_style = held_to(ui, black(18, INK), 22), held_to(ui, bold(15, NOTE), 19)
        needed = width_of(note, ui.grown(note_style))
        if needed > box.w or not note:
            ui.text(name, box, name_style)
            return
        if width_of(name, ui.grown(name_style)) + needed + 12 <= box.w:
            box = box.right_end(box.w - ui.text(name, box, name_style) - 9)
        ui.text(note, box, note_style)

    def _tip(self, seat: int, note: str) -> str:
        verdict, name = self._verdict, self._table.names[seat]
        if seat not in verdict.typists:
            return name
        note = note or printable(finding_text(verdict.proposal, seat))
        return f"{name}: {self._table.answer(seat, verdict.box)} ({note})"

    def _note(self, seat: int) -> str:
        """Nothing, for an answer that is simply right."""
        verdict, names = self._verdict, self._table.names
        if seat == verdict.unmatched:
            return _("with whom?")
        if question := self._questions.get(seat):
            if question.other is None:
                return _("does it fit?")
            return _("same as {name}?").format(name=names[question.other])
        others = [other for other in group_of(verdict.groups, seat) if other != seat]
        typed = any(other in verdict.typists for other in (seat, *others))
        if typed and not all(verdict.same(seat, other) for other in others):
            if len(others) == 1:
                return _("same as {name}").format(name=names[others[0]])
            return _("same as {count} others").format(count=len(others))
        if seat not in verdict.typists:
            return ""
        finding, counts = verdict.finding(seat), verdict.standing(seat) is not Standing.NOTHING
        if counts != finding.counts or verdict.is_answered(seat):
            return _("accepted by the table") if counts else _("refused by the table")
        if finding.mark is Mark.KNOWN and not finding.remembered:
            return ""
        return printable(finding_text(verdict.proposal, seat))


def draw_flying_points(ui: Frame, points: int, start: Point, end: Point, flight: float) -> None:
    progress = between(flight, 0.3, 1)
    if points and 0 < progress < 1 and not ui.prefs.calm:
        centre = along(start, end, progress**2, arc=40)
        disc(ui, centre, 24, GOLD, 3)
        ui.label(f"+{points}", centre, display(24))


def _portrait_size(card: Box) -> float:
    return round(min(card.h - (16 if card.h > 70 else 8), 132 if card.w > SHOW.w / 2 else 56))


def _seam(one: Box, other: Box) -> Box:
    """What fills the gap between two cards, reaching under their round corners."""
    if one.y == other.y:
        return Box(min(one.right, other.right), one.y, GAP, one.h).inset(-16, 0)
    upper, narrow = min(one, other, key=lambda box: box.y), min(one, other, key=lambda box: box.w)
    return Box(narrow.x, upper.bottom, narrow.w, GAP).inset(0, -16)
