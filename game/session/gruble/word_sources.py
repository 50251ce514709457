"""The word lists and the remembered rulings that one game is judged by."""

from contextlib import suppress
from functools import cached_property
from pathlib import Path

from game.engine.gruble.answers import Spelling
from game.engine.gruble.components import Components
from game.engine.gruble.learning import learn
from game.engine.gruble.lexicon import Lexicon
from game.engine.gruble.state import SheetBox, State
from game.engine.gruble.verdict import Verdict
from game.engine.gruble.word_list import WordList
from game.storage.files import BadFile
from game.storage.gruble_dictionaries import dictionary
from game.storage.rulings import RulingsFile
from game.storage.word_lists import word_list


class WordSources:
    def __init__(self, components: Components, home: Path, *, remembers: bool) -> None:
        """A tutorial neither reads the table's rulings nor adds to them."""
        self._components, self._home, self._remembers = components, home, remembers
        self.trouble: BadFile | None = None
        """Why a word list or the rulings could not be read. The table is then asked instead."""

    @cached_property
    def lexicon(self) -> Lexicon:
        """With the rulings of earlier games. This game's own do not change its proposals, so undo is exact."""
        if not self._remembers:
            return Lexicon(self._components, self._word_list, (), dictionary)
        file = RulingsFile(self._home)
        self.trouble = self.trouble or file.trouble
        return Lexicon(self._components, self._word_list, file.values.rulings, dictionary)

    def learn_from(self, state: State, box: SheetBox) -> None:
        """Remembers where the judgement differs from the proposal."""
        self.remember(Verdict.of(state, box, self.lexicon))

    def remember(self, verdict: Verdict) -> None:
        """Also the questions that the table answered, which a judgement does not record."""
        if self._remembers:
            file = RulingsFile(self._home)
            # If this cannot be written, neither can the save, and the table has been told of that.
            with suppress(OSError):
                file.keep(learn(file.values.rulings, verdict, self.lexicon))

    def _word_list(self, spelling: Spelling, category: str) -> WordList | None:
        try:
            return word_list(spelling, category, self._home, self._note)
        except BadFile as error:
            self._note(error)
            return None

    def _note(self, trouble: BadFile) -> None:
        self.trouble = trouble
