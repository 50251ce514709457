"""The coach's file, as the screens use it. Play goes on if it cannot be read or written."""

from pathlib import Path

from game.storage.files import BadFile, cause_of
from game.storage.grumblestone_coaching import CoachingFile


class Notebook:
    def __init__(self, home: Path) -> None:
        file = CoachingFile(home)
        self._home, self._trouble, self._has_told = home, file.trouble, False
        self.solved, self.costs = set(file.values.solved), file.values.costs

    def solve(self, puzzle: str) -> None:
        self.solved.add(puzzle)
        self._write()

    def note_cost(self, game: str, points: float | None) -> None:
        self.costs[game] = points
        self._write()

    def news(self) -> BadFile | None:
        """Of trouble, once."""
        if self._trouble is None or self._has_told:
            return None
        self._has_told = True
        return self._trouble

    def _write(self) -> None:
        """Over what the file holds now, since another copy of the program may have added to it."""
        file = CoachingFile(self._home)
        file.values.solved = sorted(self.solved.union(file.values.solved))
        file.values.costs |= self.costs
        self._trouble = self._trouble or file.trouble
        try:
            file.save()
        except OSError as error:
            self._trouble = self._trouble or BadFile(file.path, cause_of(error))
