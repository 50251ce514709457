"""An objection to an answer on an open card: the phones vote, and the table has the last word."""

from collections.abc import Callable
from functools import partial

from game.engine.gruble.scoring import group_of
from game.engine.gruble.verdict import Verdict
from game.language import _, listed
from game.phones.gruble.floor import Floor
from game.ui.common.characters import avatar
from game.ui.gruble.judge.questions import no_keys, yes_keys
from game.ui.gruble.table import GrubleTable
from game.ui.gruble.write.lobby import POLL
from game.ui.kit.dialog import Dialog
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.growth import held_to
from game.ui.kit.stage import Stage
from game.ui.kit.theme import BLUSH, LEAF, NOTE, PARCHMENT, PEN, WHITE, bold
from game.ui.kit.widgets.controls import button
from game.ui.kit.widgets.shapes import disc, slab

_LAST_LOOK = 1.5
"""Seconds for which a full count stays on the screen."""
_VOTES = {True: (LEAF, "ok"), False: (BLUSH, "no"), None: (WHITE, "phone")}


class Objection(Dialog):
    def __init__(
        self,
        stage: Stage,
        table: GrubleTable,
        verdict: Verdict,
        seat: int,
        floor: Floor | None,
        change: Callable[[Verdict], None],
    ) -> None:
        super().__init__(stage)
        self._table, self._verdict, self._seat, self._floor, self._change = table, verdict, seat, floor, change
        self._people = [number for number, other in enumerate(table.state.seats) if not other.bot]
        self._voters = [number for number in self._people if floor and table.state.seats[number].on_phone]
        self._votes: dict[int, bool] = {}
        self._counted_for = 0.0

    def shown(self) -> None:
        if self._floor:
            self._floor.put_to_the_vote(self._table.answer(self._seat, self._verdict.box))

    def hidden(self) -> None:
        if self._floor:
            self._floor.close_the_vote()

    def update(self, seconds: float) -> None:
        """When everyone at the table has voted there is nothing left to ask. A tie lets the answer stand."""
        votes = self._floor.votes if self._floor else {}
        is_full = bool(votes) and votes.keys() >= {*self._people} and votes == self._votes
        self._votes, self._counted_for = votes, (self._counted_for + seconds) * is_full
        if self._counted_for >= _LAST_LOOK:
            self._decide(stands=2 * sum(votes.values()) >= len(votes))

    def draw(self, ui: Frame) -> None:
        table, verdict = self._table, self._verdict
        room = self.draw_panel(ui, _("Objection!"), 900, 520 if self._voters else 440)
        title, answer, lead, voters, foot = room.down(34, REST, 34, 70 * bool(self._voters), 64, gap=10)
        ui.text(table.box_title(verdict.box), title, held_to(ui, bold(22), 27))
        slab(ui, answer, WHITE, 14, 3)
        words, names = answer.inset(16, 8).down(REST, 28)
        ui.text(table.answer(self._seat, verdict.box), words, held_to(ui, bold(52, PEN), 57), "centre")
        writers = listed([table.names[seat] for seat in group_of(verdict.groups, self._seat)][:3])
        ui.text(writers, names, held_to(ui, bold(18, NOTE), 22), "centre")
        how = _("Vote on your phones. A tie lets it count.") if self._voters else _("Hands up! A tie lets it count.")
        ui.text(how, lead, held_to(ui, bold(21), 26), "centre")
        if self._voters:
            ui.redraw_in(POLL)
            self._draw_votes(ui, voters)
        replies = (
            ("stands", True, _("It counts"), _("The table lets it count."), LEAF, _("Y"), yes_keys()),
            ("falls", False, _("It does not count"), _("The table does not accept it."), BLUSH, _("N"), no_keys()),
        )
        for (name, stands, label, tip, fill, cap, keys), place in zip(replies, foot.columns(2, 12), strict=True):
            count = f" ({[*self._votes.values()].count(stands)})" * bool(self._voters)
            node = Node(name, place, tip, partial(self._decide, stands=stands), keys=keys)
            button(ui, node, label + count, fill, size=24, key=cap)

    def _draw_votes(self, ui: Frame, room: Box) -> None:
        row = room.middle(100 * len(self._voters))
        for seat, box in zip(self._voters, row.columns(len(self._voters), 8), strict=True):
            vote = self._votes.get(seat)
            fill, glyph = _VOTES[vote]
            ui.add(Node(f"voter/{seat}", box, self._table.names[seat]))
            slab(ui, box, PARCHMENT if vote is None else fill, 14)
            avatar(ui, self._table.mascot(seat), box.left_end(66).centre, 56, "ouch" if vote is False else "calm")
            disc(ui, box.right_end(42).centre, 17, fill, 2.5)
            ui.glyph(glyph, box.right_end(42).centre)

    def _decide(self, *, stands: bool) -> None:
        self.close_and(partial(self._change, self._verdict.after_objection(self._seat, stands)))
