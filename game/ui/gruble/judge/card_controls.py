"""The ways to change a verdict from an answer's card: buttons, keys, and dragging it onto an equal."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.engine.gruble.proposal import Question
from game.engine.gruble.scoring import Standing, group_of
from game.engine.gruble.verdict import Verdict
from game.language import _, listed
from game.ui.gruble.judge.questions import draw_yes_and_no
from game.ui.gruble.judge.stroke import Stroke
from game.ui.gruble.judge.with_whom import WithWhom
from game.ui.gruble.labels import STANDINGS
from game.ui.gruble.table import GrubleTable
from game.ui.kit.frame import Action, DragItem, Frame, Node
from game.ui.kit.geometry import REST, Box, Point
from game.ui.kit.growth import held_to
from game.ui.kit.input.keys import letter_keys
from game.ui.kit.stage import Stage
from game.ui.kit.theme import BLUSH, CREAM, GOLD, LEAF, PEN, WHITE, bold, display
from game.ui.kit.widgets.badges import keycap
from game.ui.kit.widgets.controls import button
from game.ui.kit.widgets.shapes import halo, panel

_KEYS = {Standing.ALONE: "12345678", Standing.SHARED: "QWERTYUI", Standing.NOTHING: "ASDFGHJK"}
"""Each seat has a column of the keyboard."""


class HeldAnswer(DragItem):
    def __init__(self, controls: "CardControls", seat: int) -> None:
        self.seat = seat
        self._controls = controls

    def drop(self, point: Point) -> None:
        if (other := self._controls.partner_at(self.seat, point)) is not None:
            self._controls.change(self._controls.verdict.join(self.seat, other))


class CardControls(NamedTuple):
    table: GrubleTable
    verdict: Verdict
    questions: Sequence[Question]
    places: Mapping[int, Box]
    change: Callable[[Verdict], None]
    object_to: Callable[[int], None]
    stage: Stage
    stroke: Stroke | None

    def draw(self, ui: Frame, seat: int, card: Box, portrait: Box, box: Box, tip: str, *, wide: bool) -> None:
        on_paper = seat not in self.verdict.typists
        handle = Node(f"answer/{seat}", card, tip, aside=True)
        if self.verdict.state.can_score(seat, self.verdict.box):
            drag = _("Drag it onto another answer if they are the same.")
            grip = card.left_end(box.x - card.x) if wide or not on_paper else card.top(box.y - card.y)
            handle = replace(handle, box=grip, tip=f"{tip}\n{drag}", lift=lambda _at: HeldAnswer(self, seat))
        if on_paper:
            digit = _KEYS[Standing.ALONE][seat]
            steps = _("The key {key} steps through Alone, Shared and Nothing.").format(key=digit)
            step = partial(self._step, seat)
            ui.add(replace(handle, tip=f"{handle.tip}\n{steps}", action=step, keys=(digit,)))
            self._draw_marks(ui, seat, box.middle(h=min(box.h, 56)))
            if ui.prefs.large_text:
                keycap(ui, digit, portrait.at(2, 12))
        elif question := self._question(seat):
            ui.add(handle)
            keyed = wide or not ui.prefs.large_text
            draw_yes_and_no(ui, _pair(box), self.verdict, question, self.change, keyed=keyed)
        else:
            ui.add(handle)
            self._draw_buttons(ui, seat, box, wide=wide)

    def draw_held(self, ui: Frame) -> None:
        held, pointer = ui.input.carried, ui.input.pointer
        if not (isinstance(held, HeldAnswer) and pointer):
            return
        if (other := self.partner_at(held.seat, pointer)) is not None:
            halo(ui, self.places[other], 14)
        chip = Box.around(pointer, ui.prefs.by_text(260, 300), 54)
        glyph, words = chip.top(50).inset(10, 3).across(28, REST, gap=4)
        with ui.faded(0.92):
            panel(ui, chip, WHITE, 14, 4)
            ui.glyph("join", glyph.centre)
            ui.text(self._answer(held.seat) or self.table.names[held.seat], words, bold(28, PEN))

    def partner_at(self, seat: int, point: Point) -> int | None:
        return next((other for other in self._partners(seat) if self.places[other].holds(point)), None)

    def _partners(self, seat: int) -> list[int]:
        verdict, together = self.verdict, {seat, *group_of(self.verdict.groups, seat)}
        return [n for n in self.table.seats if n not in together and verdict.state.can_score(n, verdict.box)]

    def _answer(self, seat: int) -> str:
        return self.table.answer(seat, self.verdict.box)

    def _question(self, seat: int) -> Question | None:
        return next((question for question in self.questions if question.seat == seat), None)

    def _draw_buttons(self, ui: Frame, seat: int, box: Box, *, wide: bool) -> None:
        """On a narrow card they leave their words to their tooltips."""
        verdict, (upper, lower) = self.verdict, _pair(box)
        size = held_to(ui, display(16), 20).size

        def control(name: str, label: str, tip: str, action: Action, fill: str, glyph: str, refusal: str = "") -> None:
            place = box.middle(h=upper.h) if name == "accept" else upper if fill == WHITE else lower
            node = Node(f"{name}/{seat}", place, tip if wide else f"{label}\n{tip}", action, refusal)
            button(ui, node, label * wide, fill, glyph=glyph, size=size)

        if verdict.standing(seat) is Standing.NOTHING:
            if verdict.state.can_score(seat, verdict.box):
                accept = partial(self.change, verdict.accept(seat))
                control("accept", _("Accept"), _("The table lets it count."), accept, LEAF, "ok")
            return
        if verdict.standing(seat) is Standing.SHARED:
            split = partial(self.change, verdict.split(seat))
            control("split", _("Split"), _("It is a different answer after all."), split, WHITE, "split")
        else:
            nobody = "" if self._partners(seat) else _("There is no other answer to join.")
            tip = _("It is the same as another answer.")
            control("join", _("Join"), tip, partial(self._join, seat), WHITE, "join", nobody)
        if verdict.referee.is_open:
            tip = _("Put this answer to the vote.")
            control("object", _("Object"), tip, partial(self.object_to, seat), BLUSH, "flag")
        else:
            refuse = partial(self.change, verdict.refuse(seat))
            control("refuse", _("Refuse"), _("The table does not accept it."), refuse, BLUSH, "no")

    def _join(self, seat: int) -> None:
        others = [group for group in self.verdict.groups if seat not in group]
        if len(others) == 1:
            self.change(self.verdict.join(seat, others[0][0]))
        elif self.stage.keyboard.navigating:
            choices = [(self._group_text(group[0]), self.verdict.join(seat, group[0])) for group in others]
            self._ask_with_whom(seat, choices)
        else:
            self.stage.pointer.carry(HeldAnswer(self, seat))

    def _draw_marks(self, ui: Frame, seat: int, box: Box) -> None:
        tips = (
            _("Nobody else has this word."),
            _("Somebody else has the same word."),
            _("Blank, wrong or not accepted."),
        )
        size = held_to(ui, display(17), 21).size
        for standing, tip, place in zip(Standing, tips, box.columns(3, 6), strict=True):
            key, is_letter = _KEYS[standing][seat], standing is not Standing.ALONE
            # Y and J answer a question, for as long as there is one.
            keys = letter_keys(key) if is_letter and not self.questions else ()
            mark = partial(self._mark, seat, standing)
            node = Node(f"paper/{seat}/{standing.name.lower()}", place, f"{tip} ({key})", mark, keys=keys)
            if self.stroke:
                how = _("Hold the button and sweep through the rows to mark them all.")
                node = replace(node, tip=f"{node.tip}\n{how}", slide=self.stroke.starting_at(seat, standing, place))
            chosen = self._is_marked(seat) and self.verdict.standing(seat) is standing
            cap = "" if ui.prefs.large_text or (is_letter and not keys) else key
            button(ui, node, _(STANDINGS[standing].message), GOLD if chosen else CREAM, size=size, key=cap)

    def _is_marked(self, seat: int) -> bool:
        return not self.verdict.is_new or seat not in self.verdict.unmarked

    def _step(self, seat: int) -> None:
        steps = [standing for standing in Standing if standing is not Standing.SHARED or self._ways_to_share(seat)]
        now = steps.index(self.verdict.standing(seat)) if self._is_marked(seat) else -1
        self._mark(seat, steps[(now + 1) % len(steps)])

    def _mark(self, seat: int, standing: Standing) -> None:
        """Asks with whom only where a typed answer could be the match."""
        if standing is not Standing.SHARED:
            self.change(self.verdict.mark(seat, standing))
        elif len(ways := self._ways_to_share(seat)) > 1:
            self._ask_with_whom(seat, ways)
        elif ways:
            self.change(ways[0][1])
        else:
            self.stage.toast(_("No other answer is accepted here, so there is nothing to share."))

    def _ways_to_share(self, seat: int) -> list[tuple[str, Verdict]]:
        alone = self.verdict.mark(seat, Standing.ALONE)
        ways = [(self._group_text(other), alone.join(seat, other)) for other in alone.typed_matches(seat)]
        if sum(other.paper for other in alone.state.seats) > 1:
            ways.append((_("Someone on paper"), self.verdict.mark(seat, Standing.SHARED)))
        return ways

    def _ask_with_whom(self, seat: int, matches: Sequence[tuple[str, Verdict]]) -> None:
        choices = [(label, partial(self.change, outcome)) for label, outcome in matches]
        self.stage.push(WithWhom(self.stage, self.table.names[seat], choices))

    def _group_text(self, seat: int) -> str:
        group = group_of(self.verdict.groups, seat)
        words = " / ".join(dict.fromkeys(filter(None, map(self._answer, group))))
        names = listed([self.table.names[other] for other in group])
        return f"{names}: {words}" if words else names


def _pair(box: Box) -> list[Box]:
    return box.middle(h=min(box.h, 92)).rows(2, 5)
