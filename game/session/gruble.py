"""Gruble at the table: who writes when, and their clocks."""

import math
import zlib
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property

from game.bots.gruble import word_move
from game.engine import Match
from game.engine.gruble.answers import Spelling
from game.engine.gruble.events import Event
from game.engine.gruble.learning import learn
from game.engine.gruble.lexicon import Lexicon
from game.engine.gruble.moves import Finish, Judge, Move
from game.engine.gruble.state import BUILDING, Box, Phase, State
from game.engine.gruble.verdict import Verdict
from game.engine.gruble.word_list import WordList
from game.engine.protocol import Level, Step
from game.session.session import Session
from game.storage.files import BadFile
from game.storage.rulings import RulingsFile
from game.storage.saves import Saves
from game.storage.word_lists import word_list

_TIME_LEFT = "time_left"


class GrubleSession(Session[State, Move, Event]):
    """Writing goes in shifts: the paper seats with the first keyboard seat, then each other keyboard seat alone."""

    def __init__(self, match: Match[State, Move, Event], saves: Saves, game_id: str | None = None) -> None:
        super().__init__(match, saves, game_id)
        self.running = False
        """Every shift starts paused, and so does a game that is continued."""
        self.word_trouble: str | None = None
        """Why a word list or the rulings could not be read. The table is then asked instead."""
        saved = self._notes.get(_TIME_LEFT)
        saved = saved if isinstance(saved, list) and len(saved) == len(self.names) else [None] * len(self.names)
        self.time_left = [_within(left, self.state.seconds_for(seat)) for seat, left in enumerate(saved)]

    @property
    def shift(self) -> list[int]:
        """The seats that write while the clock runs."""
        state = self.state
        if state.phase is not Phase.WRITE:
            return []
        keyboards = [number for number, seat in enumerate(state.seats) if not seat.paper and not seat.bot]
        first = [seat for seat in state.writing if state.seats[seat].paper or seat in keyboards[:1]]
        return first or state.writing[:1]

    @property
    def typist(self) -> int | None:
        return next((seat for seat in self.shift if not self.state.seats[seat].paper), None)

    @property
    def on_paper(self) -> list[int]:
        return [seat for seat in self.shift if self.state.seats[seat].paper]

    @property
    def has_begun(self) -> bool:
        """Whether this shift was paused, rather than not yet started."""
        state = self.state
        return any(self.time_left[seat] != state.seconds_for(seat) or any(state.sheets[seat]) for seat in self.shift)

    @cached_property
    def lexicon(self) -> Lexicon:
        """With the rulings of earlier games. This game's own do not change its proposals, so undo is exact."""
        file = RulingsFile(self._saves.home)
        self.word_trouble = self.word_trouble or (str(file.trouble) if file.trouble else None)
        return Lexicon(self.state.components, self._word_list, file.values.rulings)

    @property
    def bot_to_act(self) -> Level | None:
        """While the sheet is built. The computer writes its own sheet at once."""
        return self.bots[self.state.builder] if self.state.phase in BUILDING else None

    def bot_move(self) -> Move | None:
        return self._move_for(self.state.builder) if self.bot_to_act else None

    @property
    def can_undo(self) -> bool:
        """Not a choice of the computer's, and not a part of a sheet that is being written on."""
        if not self.match.can_undo or self.has_begun:
            return False
        *_, before, last = self.match.steps
        return isinstance(last.move, Judge) or not self.bots[before.state.builder]

    def resume(self) -> None:
        self.running = bool(self.shift)

    def pause(self) -> None:
        if self.running:
            self.running = False
            self.save()

    def play(self, move: Move) -> Sequence[Step[State, Move, Event]]:
        before = set(self.shift)
        steps = super().play(move)
        self.running &= not before.isdisjoint(self.shift)
        if isinstance(move, Judge):
            self._remember(Box(move.row, move.column))
        return steps

    def seat_bot(self, seat: int, level: Level | None) -> None:
        if level and seat in self.state.writing:
            self._change_seat(seat, "paper", None)
        super().seat_bot(seat, level)

    def verdict(self, box: Box) -> Verdict:
        return Verdict.of(self.state, box, self.lexicon)

    def take_plain_boxes(self) -> None:
        """Judges as proposed, up to the next box that has a doubt in it."""
        while (box := self.state.next_box) and (verdict := self.verdict(box)).is_plain:
            self.match.advance(verdict.move)
        self.save()

    def tick(self, seconds: float) -> list[int]:
        """Lets time pass. Returns the seats whose time ran out."""
        if not self.running:
            return []
        new_second, timed_out = False, []
        for seat in self.shift:
            if (before := self.time_left[seat]) is not None:
                self.time_left[seat] = left = max(0.0, before - seconds)
                new_second |= math.ceil(left) != math.ceil(before)
                if not left:
                    timed_out.append(seat)
        for seat in timed_out:
            self.play(Finish(seat))
        if new_second:
            self.save()
        return timed_out

    def save(self) -> None:
        self._notes[_TIME_LEFT] = [None if left is None else round(left, 2) for left in self.time_left]
        super().save()

    def _automatic_move(self) -> Move | None:
        writing = self.state.writing if self.state.phase is Phase.WRITE else []
        return next((self._move_for(seat) for seat in writing if self.bots[seat]), None)

    def _move_for(self, seat: int) -> Move:
        seed = zlib.crc32(self.id.encode(errors="replace"))
        return word_move(self.bots[seat] or "", seed, self.match.view(seat), seat, self.lexicon)

    def _word_list(self, spelling: Spelling, category: str) -> WordList | None:
        try:
            return word_list(spelling, category)
        except BadFile as error:
            self.word_trouble = str(error)
            return None

    def _remember(self, box: Box) -> None:
        file = RulingsFile(self._saves.home)
        # If this cannot be written, neither can the save, and the table has been told of that.
        with suppress(OSError):
            file.keep(learn(file.values.rulings, self.state, box, self.lexicon))


def _within(saved: object, allowed: int | None) -> float | None:
    if allowed is not None and isinstance(saved, int | float) and not isinstance(saved, bool) and 0 <= saved <= allowed:
        return saved
    return allowed
