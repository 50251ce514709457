"""How far the players have come against the giants: what is stored, and what the saved games add to it."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from copy import deepcopy
from datetime import date

from game.bots.grumblestone.arena import GolemMatch
from game.engine.decoding import Mistake, decode
from game.engine.grumblestone.tally import stars
from game.session.days import streak_until
from game.session.grumblestone.notes import GrumbleStoneNotes
from game.storage.files import BadFile, cause_of, read_json
from game.storage.grumblestone_progress import FirstTry, Progress, ProgressFile
from game.storage.records import read_match
from game.storage.saves import Save, Saves


class Climb:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self._progress = Progress()
        self.trouble: BadFile | None = None
        """With the file. Whoever tells the player takes it away."""
        self.waiting: dict[date, Save] = {}
        """First tries that are left unfinished."""
        with self._changing():
            pass

    def count(self, match: GolemMatch, notes: GrumbleStoneNotes) -> None:
        with self._changing() as progress:
            _add(progress, match, notes)

    def stars(self, giant: str, golem: str) -> int:
        return self._progress.stars.get(giant, {}).get(golem, 0)

    def best(self, giant: str) -> int:
        return max(self._progress.stars.get(giant, {}).values(), default=0)

    def next_giant(self, giants: Collection[str]) -> str | None:
        """The lowest that still stands. With none, the summit is reached."""
        return next((giant for giant in giants if not self.best(giant)), None)

    @property
    def is_untried(self) -> bool:
        return not (self._progress.stars or self._progress.days)

    def first_try(self, day: date) -> FirstTry | None:
        return self._progress.days.get(day)

    def streak(self, day: date) -> int:
        """Days in a row on which the first try won."""
        first_try = self.first_try(day)
        is_decided = first_try is not None and (first_try.stars is not None or day not in self.waiting)
        return streak_until(day, self._was_won, is_decided=is_decided)

    def _was_won(self, day: date) -> bool:
        return bool((first_try := self.first_try(day)) and first_try.stars)

    @contextmanager
    def _changing(self) -> Iterator[Progress]:
        file = ProgressFile(self._saves.home)
        self._progress, self.trouble, before = file.values, file.trouble or self.trouble, deepcopy(file.values)
        self._read_the_saves(file.values)
        yield file.values
        try:
            if file.values != before:
                file.save()
        except OSError as error:
            self.trouble = BadFile(file.path, cause_of(error))

    def _read_the_saves(self, progress: Progress) -> None:
        counted, progress.counted, self.waiting = set(progress.counted), [], {}
        for save in reversed(self._saves.finished()):
            with suppress(BadFile):
                if save.path.stem not in counted and (notes := _notes_for_stars(save)):
                    _add(progress, read_match(save.path), notes)
                progress.counted.append(save.path.stem)
        for save in reversed(self._saves.unfinished()):
            with suppress(BadFile):
                if (notes := _notes_for_stars(save)) and notes.day:
                    _add(progress, read_match(save.path), notes)
                    self.waiting[notes.day] = save


def _notes_for_stars(save: Save) -> GrumbleStoneNotes | None:
    """Found without playing the record out. Raises `BadFile`."""
    with suppress(Mistake, LookupError, TypeError):
        record = read_json(save.path)
        notes = decode(record["app"], GrumbleStoneNotes)
        return notes if notes.for_stars and not notes.guest and record["game"] == "grumblestone" else None
    return None


def _add(progress: Progress, match: GolemMatch, notes: GrumbleStoneNotes) -> None:
    state = match.state
    if state.giant is None:
        return
    won = stars(state)
    for seat in match.to_record()["seats"] if won else ():
        if not seat.get("bot"):
            best = progress.stars.setdefault(state.giant.id, {})
            best[seat["golem"]] = max(won, best.get(seat["golem"], 0))
    if notes.day and (notes.day not in progress.days or progress.days[notes.day].stars is None):
        result = (won, state.round) if state.ending else (None, 0)
        progress.days[notes.day] = FirstTry(state.giant.id, state.players[0].golem, *result)
