"""Gruble at the table: it runs the writing in shifts, against the clock."""

import math
import zlib
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, Self

from game.bots.gruble import word_move
from game.engine import Match
from game.engine.gruble.events import Event
from game.engine.gruble.moves import Finish, Judge, Move, Totals
from game.engine.gruble.quick_deal import quick_deal
from game.engine.gruble.scoring import has_sheets_left, match_winners
from game.engine.gruble.state import BUILDING, SheetBox, State
from game.engine.gruble.verdict import Verdict
from game.engine.protocol import Level, Step
from game.language import _
from game.phones.gruble.desk import SheetStatus
from game.phones.gruble.notes import PhoneNotes
from game.session.bot_worker import BotWorker
from game.session.clock import Clock
from game.session.controllers import Controller
from game.session.gruble.hints import hint
from game.session.gruble.honours import GrubleHonours
from game.session.gruble.moved_seats import given_back, moved, seat_change_text, ways_in
from game.session.gruble.next_sheet import sheet_after
from game.session.gruble.notes import GrubleNotes
from game.session.gruble.phones import Phones
from game.session.gruble.shift import Shift, spell_of
from game.session.gruble.word_sources import WordSources
from game.session.session import Session
from game.storage.gruble import WritingWay
from game.storage.saves import Saves

GrubleStep = Step[State, Move, Event]

_PAST_THE_SPELL = 1e-6
"""So that no rounding leaves a sliver of a spell, or of a clock that ends with it."""


class GrubleSession(Session[State, Move, Event]):
    honours = GrubleHonours

    def __init__(self, match: Match[State, Move, Event], saves: Saves, game_id: str | None = None) -> None:
        super().__init__(match, saves, game_id)
        self.notes: GrubleNotes = self.autosave.notes(GrubleNotes)
        self.clock = Clock([self.state.seconds_for(seat) for seat in range(len(self.names))], self.notes.time_left)
        """Every shift starts paused, and so does a game that is continued."""
        self.timed_out: list[int] = []
        """The seats whose time ran out in the last tick."""
        self.phones: Phones | None = None
        self._hints: dict[object, Sequence[str]] = {}
        if game_id is None:
            # Whoever passed this record on knows its code.
            self.notes.phones = None

    @cached_property
    def words(self) -> WordSources:
        return WordSources(self.state.components, self.autosave.saves.home, remembers=not self.script)

    @property
    def turn(self) -> int | None:
        return self.state.builder if self.state.phase in BUILDING else None

    @property
    def has_sequel(self) -> bool:
        return self.is_over and has_sheets_left(self.state) and not self.notes.followed

    @property
    def is_for_the_hall(self) -> bool:
        return super().is_for_the_hall and not self.notes.alone

    @property
    def shift(self) -> Shift:
        return Shift.of(self.state, self.notes.first_typist, self.clock.time_left)

    @property
    def has_begun(self) -> bool:
        """Whether this shift was paused, rather than not yet started."""
        state, left, started = self.state, self.clock.time_left, self.notes.clocks_started
        if started and spell_of(state) and self.shift.seats:
            return True
        return any(n in started or left[n] != state.seconds_for(n) or any(state.sheets[n]) for n in self.shift.seats)

    @property
    def out_of_reach(self) -> list[int]:
        """The phone seats of this shift that may have words which have not arrived."""
        return [seat for seat in self.shift.on_phones if not (self.phones and self.phones.desk.is_present(seat))]

    @property
    def moved_seats(self) -> dict[int, WritingWay]:
        return moved(self.state, self.notes.first_ways)

    @property
    def can_undo(self) -> bool:
        """Not a choice of the computer's, and not a part of a sheet that is being written on."""
        if not self.match.can_undo or self.has_begun:
            return False
        *_, before, last = self.match.steps
        return isinstance(last.move, Judge | Totals) or not self.bots[before.state.builder]

    def controller(self, seat: int) -> Controller[Move]:
        return self.phones if self.phones and self.state.seats[seat].on_phone else super().controller(seat)

    def open(self, worker: BotWorker | None = None, host: str | None = None) -> Sequence[GrubleStep]:
        if Phones.are_needed(self.state, self.notes.phones):
            self.phones = Phones(self._status(), self.clock, self.notes.phones or PhoneNotes(), host)
        return super().open(worker, host)

    def close(self) -> None:
        super().close()
        if self.phones:
            self.phones.stop()
            self._play_on([])
            self.phones = None

    def rematch(self) -> Self:
        sequel = self._with_the_phones(super().rematch())
        sequel.notes.quick_deal = self.notes.quick_deal
        return sequel

    def grumbliest(self) -> list[int]:
        """A match is lost as a whole, and not before its last sheet."""
        winners = match_winners(self.state)
        return [seat for seat in range(len(self.names)) if winners and seat not in winners]

    def next_sheet(self) -> Self:
        """It is saved before this one leaves Continue, so the match is always there."""
        record = self.record()
        match = sheet_after({**record, "seats": self._rematch_seats(record)}, self.state)
        sequel = self._with_the_phones(type(self)(match, self.autosave.saves))
        sequel.notes.quick_deal = self.notes.quick_deal
        sequel.save()
        self.notes.followed = sequel.autosave.trouble is None
        self.save()
        return sequel

    def deal_quickly(self) -> Sequence[GrubleStep]:
        """Builds what is left of the sheet."""
        self.notes.quick_deal = not self.match.steps
        return self._play_on([self._advance(move) for move in quick_deal(self.state, self.match.seed)])

    def seat_changes(self) -> Sequence[str]:
        return [seat_change_text(self.names[seat], self.state.seats[seat]) for seat in self.moved_seats]

    def keep_seat_changes(self) -> None:
        self.notes.first_ways = []

    def branch(self, moves: int) -> Self:
        return self._with_the_phones(super().branch(moves))

    def resume(self) -> None:
        self.clock.running = bool(self.shift.seats)
        self.notes.clocks_started = sorted({*self.notes.clocks_started, *self.shift.seats})
        self.save()

    def pause(self) -> None:
        if self.clock.running:
            self.clock.running = False
            self._play_on([])

    def tick(self, seconds: float, *, hold: bool = False) -> Sequence[GrubleStep]:
        shown, shift = self.clock.whole_seconds, self.shift
        writers, spell = shift.seats, math.inf if shift.spell_left is None else shift.spell_left + _PAST_THE_SPELL
        self.timed_out = self.clock.run(min(seconds, spell), writers)
        due = [seat for seat in writers if self.clock.running and seat in self.clock.overdue]
        steps = [self._advance(Finish(seat)) for seat in due if self.controller(seat) is not self.phones]
        news = self.phones and self.phones.tick(seconds)
        handed_on = self._stop_for_a_new_typist(shift)
        if steps or news or handed_on or self.clock.whole_seconds != shown:
            self._play_on(steps)
        self._show_the_phones()
        # These computer players are quick, and need no time to think ahead.
        return steps if hold else [*steps, *super().tick(seconds)]

    def play(self, move: Move) -> Sequence[GrubleStep]:
        steps = super().play(move)
        if isinstance(move, Judge):
            self.words.learn_from(self.state, SheetBox(move.row, move.column))
        return steps

    def ring_the_bell(self, seats: Sequence[int]) -> None:
        """Ends their writing early. A phone gets its grace, as at any bell."""
        for seat in seats:
            if self.controller(seat) is self.phones:
                self.clock.stop_early(seat)
            else:
                self.play(Finish(seat))

    def free_seat(self, seat: int) -> None:
        if self.phones:
            self.phones.desk.free(seat)
            self.save()

    def leave_phone(self, seat: int) -> None:
        """The seat goes to the keyboard, with its words and its time."""
        if self.phones and seat in self.state.writing:
            self.phones.desk.withdraw(seat)
        self._catch_up()
        if self.state.seats[seat].phone and seat in self.state.writing:
            if self.shift.typist is not None:
                self.notes.first_typist = self.shift.typist
            self._change_seat(seat, "phone", None)
        self.save()

    def seat_bot(self, seat: int, level: Level | None) -> None:
        if level and seat in self.state.writing:
            self.leave_phone(seat)
            self._change_seat(seat, "paper", None)
        super().seat_bot(seat, level)

    def hints(self, seat: int) -> Sequence[str]:
        """One for each box of the finished sheet, or none unless the seat is a child's."""
        state = self.state
        key = seat, state.letters, state.categories
        if state.seats[seat].child and key not in self._hints:
            self._hints[key] = [hint(state, self.words.lexicon, seat, box) for box in state.boxes]
        return self._hints.get(key, ())

    def verdict(self, box: SheetBox) -> Verdict:
        return Verdict.of(self.state, box, self.words.lexicon)

    def take_plain_boxes(self) -> None:
        """Judges as proposed, up to the next box that has a doubt in it."""
        while (box := self.state.next_box) and (verdict := self.verdict(box)).is_plain:
            self.match.advance(verdict.move)
        self.save()

    def report(self) -> Iterator[str]:
        summary = self.match.summary()
        yield _("Gruble")
        yield _("  Letters: {letters}").format(letters=" ".join(summary["letters"]))
        yield _("  Categories: {categories}").format(categories=", ".join(summary["categories"]))
        for name, seat in zip(self.names, summary["seats"], strict=True):
            yield _("  {name}: points {points}").format(name=name, **seat)

    def save(self) -> None:
        """Every change is saved, so this is also where the phones hear of it."""
        self._show_the_phones()
        phones = self.phones.to_save() if self.phones else self.notes.phones
        self.notes.phones = None if self.is_over and not self.has_sequel else phones
        self.notes.time_left = [left and round(left, 2) for left in self.clock.time_left]
        super().save()

    def _forced_move(self) -> Move | None:
        """Alone, there is no table to ask."""
        return self.verdict(box).move if self.notes.alone and (box := self.state.next_box) else None

    def _think(self, seat: int) -> Move:
        seed = zlib.crc32(self.autosave.id.encode(errors="replace"))
        return word_move(self.bots[seat] or "", seed, self.match.view(seat), seat, self.words.lexicon)

    def _change_seat(self, seat: int, key: str, value: object) -> None:
        self.notes.first_ways = self.notes.first_ways or ways_in(self.state)
        super()._change_seat(seat, key, value)

    def _advance(self, move: Move) -> GrubleStep:
        before = self.shift
        step = super()._advance(move)
        self.clock.running &= not set(before.seats).isdisjoint(self.shift.seats)
        self._stop_for_a_new_typist(before)
        self._show_the_phones()
        return step

    def _stop_for_a_new_typist(self, before: Shift) -> bool:
        """Their sheet must not come up before the last typist's eyes."""
        is_new = self.shift.typist not in (None, before.typist)
        self.clock.running &= not is_new
        return is_new

    def _rematch_seats(self, record: Mapping[str, Any]) -> Sequence[Mapping[str, Any]]:
        return given_back(record["seats"], self.moved_seats)

    def _rematch_options(self, record: Mapping[str, Any]) -> dict[str, Any]:
        """A match starts again from its first sheet."""
        series = self.state.options.match
        return super()._rematch_options(record) | ({"match": {"sheets": series.sheets}} if series else {})

    def _with_the_phones(self, sequel: Self) -> Self:
        """They stay joined, each with its own player, wherever that player now sits."""
        if self.phones:
            sequel.notes.phones = self.phones.carried_on(sequel.names)
        return sequel

    def _show_the_phones(self) -> None:
        if self.phones:
            self.phones.desk.show(self._status())

    def _status(self) -> SheetStatus:
        clock, hints = self.clock, {seat: self.hints(seat) for seat in self.shift.on_phones}
        return SheetStatus(self.state, self.names, tuple(clock.time_left), clock.running, self.has_begun, hints)
