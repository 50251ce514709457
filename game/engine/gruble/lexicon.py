"""All that a table knows about words. It is handed ways to get a list and a dictionary, so the engine reads no file."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache

from game.engine.gruble.answers import Spelling
from game.engine.gruble.components import Components
from game.engine.gruble.dictionary import Dictionary
from game.engine.gruble.proposal import Proposal
from game.engine.gruble.referee import Card, Referee
from game.engine.gruble.rulings import Ruling
from game.engine.gruble.state import BOXES, SheetBox, State
from game.engine.gruble.word_list import WordList

ListSource = Callable[[Spelling, str], WordList | None]
"""Gives the list for a category, if there is one."""


class Lexicon:
    def __init__(
        self,
        components: Components,
        shelf: ListSource | None = None,
        rulings: Sequence[Ruling] = (),
        dictionary: Callable[[Spelling], Dictionary] = Dictionary,
    ) -> None:
        self.spelling = Spelling(components.language, components.alphabet)
        self.components = components
        self._shelf, self._rulings, self._dictionary = shelf, rulings, dictionary(self.spelling)
        self.referee = cache(self._referee)
        """A category's list is fetched when it is first needed."""
        # A box is drawn many times, and read once.
        self._proposals = lru_cache(maxsize=2 * len(BOXES))(Proposal)

    def proposal(self, state: State, box: SheetBox) -> Proposal:
        seats, options = range(len(state.seats)), state.options
        answers = tuple("" if state.seats[seat].paper else state.answer(seat, box) for seat in seats)
        must_spell = tuple(seat for seat in seats if options.spelling_counts and not state.seats[seat].child)
        referee = self.referee(state.categories[box.column - 1])
        return self._proposals(referee, answers, state.letters[box.row - 1], must_spell, options.classroom)

    def hides(self, state: State, box: SheetBox, answer: str) -> bool:
        """Whether an answer is kept off the big screen."""
        return state.options.classroom and self.referee(state.categories[box.column - 1]).is_coarse(answer)

    def without_rulings(self) -> "Lexicon":
        return Lexicon(self.components, self._shelf, (), lambda _spelling: self._dictionary)

    def is_about(self, ruling: Ruling, category: str) -> bool:
        return (ruling.language, ruling.category) == (self.spelling.language, category)

    def _referee(self, category: str) -> Referee:
        components, is_open = self.components, category in self.components.open
        listed = category if is_open else components.list_of(category)
        card = Card(listed, components.title(category), category in components.people, is_open)
        rulings = [ruling for ruling in self._rulings if self.is_about(ruling, category)]
        return Referee(self._dictionary, card, None if is_open else self.words(category), rulings)

    def words(self, category: str) -> WordList | None:
        """The list that the card uses, with any words that are filed under the card itself."""
        names = dict.fromkeys((self.components.list_of(category), category))
        found = [words for name in names if self._shelf and (words := self._shelf(self.spelling, name))]
        if len(found) < 2:
            return next(iter(found), None)
        return WordList(self.spelling, [entry for words in found for entry in words.entries])
