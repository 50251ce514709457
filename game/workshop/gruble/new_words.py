"""Words on their way into a card's list: typed, pasted, or from a file."""

from dataclasses import dataclass

from game.engine.gruble.moves import LONGEST_TEXT
from game.engine.gruble.word_list import Entry
from game.storage.gruble_list_lines import read_lines
from game.storage.gruble_own_words import OWN_GRADE


@dataclass
class NewWords:
    apart: list[Entry]
    """With each line that has commas taken as several words."""
    whole: list[Entry]
    """With each taken as one title."""
    problems: list[str]
    """Of the lines that are left out, and then of those that may not be read as they were meant."""

    @classmethod
    def of(cls, text: str) -> "NewWords":
        new, doubts = cls([], [], []), list[str]()
        for line in read_lines(text, OWN_GRADE):
            entries = [line.entry] if line.entry else []
            several = [Entry(word, OWN_GRADE) for word in line.words if len(word) <= LONGEST_TEXT]
            new.apart += several or entries
            new.whole += entries or several
            if line.problem and not (several and len(several) == len(line.words)):
                (doubts if line.entry else new.problems).append(line.problem)
        new.problems += doubts
        return new

    @property
    def may_be_a_title(self) -> bool:
        """As "Good Morning, Vietnam" may, and "hop, skip, jump" hardly."""
        return self.apart != self.whole and any(
            " " in entry.word or entry.word[0].isupper() for entry in self.apart[1:]
        )
