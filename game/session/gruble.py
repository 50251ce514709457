"""Gruble at the table: its computer players and its referee."""

import zlib
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property

from game.bots.gruble import word_move
from game.engine.gruble.answers import Spelling
from game.engine.gruble.events import Event
from game.engine.gruble.learning import learn
from game.engine.gruble.lexicon import Lexicon
from game.engine.gruble.moves import Judge, Move
from game.engine.gruble.state import BUILDING, Phase, SheetBox, State
from game.engine.gruble.verdict import Verdict
from game.engine.gruble.word_list import WordList
from game.engine.protocol import Level, Step
from game.session.writing import WritingSession
from game.storage.files import BadFile
from game.storage.rulings import RulingsFile
from game.storage.word_lists import word_list


class GrubleSession(WritingSession):
    word_trouble: BadFile | None = None
    """Why a word list or the rulings could not be read. The table is then asked instead."""

    @cached_property
    def lexicon(self) -> Lexicon:
        """With the rulings of earlier games. This game's own do not change its proposals, so undo is exact."""
        if self.script:
            return Lexicon(self.state.components, self._word_list)
        file = RulingsFile(self._saves.home)
        self.word_trouble = self.word_trouble or file.trouble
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

    def play(self, move: Move) -> Sequence[Step[State, Move, Event]]:
        steps = super().play(move)
        if isinstance(move, Judge) and not self.script:
            self._remember(SheetBox(move.row, move.column))
        return steps

    def verdict(self, box: SheetBox) -> Verdict:
        return Verdict.of(self.state, box, self.lexicon)

    def take_plain_boxes(self) -> None:
        """Judges as proposed, up to the next box that has a doubt in it."""
        while (box := self.state.next_box) and (verdict := self.verdict(box)).is_plain:
            self.match.advance(verdict.move)
        self.save()

    def _automatic_move(self) -> Move | None:
        writing = self.state.writing if self.state.phase is Phase.WRITE else []
        return next((self._move_for(seat) for seat in writing if self.bots[seat]), None)

    def _move_for(self, seat: int) -> Move:
        seed = zlib.crc32(self.id.encode(errors="replace"))
        return self.scripted or word_move(self.bots[seat] or "", seed, self.match.view(seat), seat, self.lexicon)

    def _word_list(self, spelling: Spelling, category: str) -> WordList | None:
        try:
            return word_list(spelling, category, self._saves.home)
        except BadFile as error:
            self.word_trouble = error
            return None

    def _remember(self, box: SheetBox) -> None:
        file = RulingsFile(self._saves.home)
        # If this cannot be written, neither can the save, and the table has been told of that.
        with suppress(OSError):
            file.keep(learn(file.values.rulings, self.state, box, self.lexicon))
