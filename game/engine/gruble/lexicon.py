"""All that a table knows about words. It is handed a way to get a list, so the engine reads no file."""

from collections.abc import Callable, Sequence

from game.engine.gruble.answers import Spelling
from game.engine.gruble.components import Components
from game.engine.gruble.referee import Referee, Ruling
from game.engine.gruble.word_list import WordList

ListSource = Callable[[Spelling, str], WordList | None]
"""Gives the list for a category, if there is one."""


class Lexicon:
    def __init__(self, components: Components, shelf: ListSource | None = None, rulings: Sequence[Ruling] = ()) -> None:
        self.spelling = Spelling(components.language, components.alphabet)
        self.components = components
        self._shelf, self._rulings = shelf, rulings
        self._referees: dict[str, Referee] = {}

    def referee(self, category: str) -> Referee:
        """A category's list is fetched when it is first needed."""
        if category not in self._referees:
            words = self._shelf(self.spelling, category) if self._shelf else None
            rulings = [ruling for ruling in self._rulings if self.is_about(ruling, category)]
            person = category in self.components.people
            self._referees[category] = Referee(self.spelling, words, rulings, person=person)
        return self._referees[category]

    def without_rulings(self) -> "Lexicon":
        return Lexicon(self.components, self._shelf)

    def is_about(self, ruling: Ruling, category: str) -> bool:
        return (ruling.language, ruling.category) == (self.spelling.language, category)
