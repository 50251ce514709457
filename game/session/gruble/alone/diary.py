"""The first tries at today's sheet in one language: what is stored, and what the saved games add to it."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date

from game.engine.decoding import Mistake, decode
from game.engine.gruble.rarity import sheet_points
from game.engine.gruble.state import Phase, State
from game.engine.protocol import LEVELS
from game.session.days import streak_until
from game.session.gruble.alone.deal import PLAYER, deal_alone, seed_of
from game.session.gruble.notes import GrubleNotes
from game.session.gruble.session import GrubleSession
from game.storage.choices import Language
from game.storage.files import BadFile, cause_of, read_json
from game.storage.gruble_days import FirstSheet, SheetDaysFile
from game.storage.gruble_dictionaries import full_lexicon
from game.storage.records import read_match
from game.storage.saves import Save, Saves


def result_of(state: State) -> FirstSheet:
    if state.phase is not Phase.OVER:
        return FirstSheet()
    lexicon = full_lexicon(state.components)
    # A record may have been edited to hold other seats.
    levels = {
        str(seat.bot): sum(sheet_points(state, lexicon, number))
        for number, seat in enumerate(state.seats)
        if seat.bot in LEVELS
    }
    return FirstSheet(sheet_points(state, lexicon, PLAYER), levels)


class Diary:
    def __init__(self, saves: Saves, language: Language) -> None:
        self._saves, self.language = saves, language
        self._days: dict[date, FirstSheet] = {}
        self.trouble: BadFile | None = None
        """With the file. Whoever tells the player takes it away."""
        self.games: dict[date, Save] = {}
        """The first tries that are still saved, finished or not."""
        self.refresh()

    def first_try(self, day: date) -> FirstSheet | None:
        return self._days.get(day)

    def streak(self, day: date) -> int:
        """Days in a row on which the first try scored."""
        first = self.first_try(day)
        is_decided = first is not None and (first.points is not None or day not in self.games)
        return streak_until(day, lambda day: self._days.get(day, FirstSheet()).total > 0, is_decided=is_decided)

    def seat(self, day: date | None, names: Sequence[str], mascot: int | None = None) -> GrubleSession:
        """With no day it is a practice sheet. A day's first try is used up from this moment."""
        session = GrubleSession(deal_alone(seed_of(day, self.language), self.language, names, mascot), self._saves)
        session.notes.alone = True
        self.refresh()
        if day and day not in self._days:
            session.notes.day = day
            self.refresh(session)
        return session

    def refresh(self, session: GrubleSession | None = None) -> None:
        """A game that is at the table counts even if it could not be saved."""
        file = SheetDaysFile(self._saves.home)
        self._days = file.values.days.setdefault(self.language, {})
        self.trouble, self.games, before = file.trouble or self.trouble, {}, dict(self._days)
        for save in reversed(self._saves.unfinished() + self._saves.finished()):
            with suppress(BadFile):
                if day := self._day_of(save):
                    self.games.setdefault(day, save)
                    if self._is_open(day):
                        self._days[day] = result_of(read_match(save.path).state)
        if session and session.notes.day and self._is_open(session.notes.day):
            self._days[session.notes.day] = result_of(session.state)
        try:
            if self._days != before:
                file.save()
        except OSError as error:
            self.trouble = BadFile(file.path, cause_of(error))

    def _is_open(self, day: date) -> bool:
        return self._days.get(day, FirstSheet()).points is None

    def _day_of(self, save: Save) -> date | None:
        """Found without playing the record out. Raises `BadFile`."""
        with suppress(Mistake, LookupError, TypeError):
            record = read_json(save.path)
            if record["game"] == "gruble" and record["components"]["language"] == self.language:
                notes = decode(record["app"], GrubleNotes)
                return notes.day if notes.alone and not notes.guest else None
        return None
