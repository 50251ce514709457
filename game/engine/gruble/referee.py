"""What can be said of one answer in one category, from its list, the dictionary and the table's earlier rulings."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from rapidfuzz.distance import OSA

from game.engine.gruble.answers import Fault
from game.engine.gruble.categories import Sort, sort_of
from game.engine.gruble.dictionary import Dictionary
from game.engine.gruble.doubts import Doubts
from game.engine.gruble.finding import Doubt, Finding, Mark
from game.engine.gruble.nonsense import is_pattern, is_unsayable
from game.engine.gruble.rulings import Ruling, RulingKind, subject
from game.engine.gruble.slips import Leeway, slip_cost
from game.engine.gruble.sounds import sound
from game.engine.gruble.word_list import COMMONEST, Entry, WordList

_ROMAN_NUMERAL = re.compile(" [ivx]+$")
_AT_THE_TABLE = COMMONEST + 1
"""A word that another player has just written is likelier than any."""


class Card(NamedTuple):
    category: str = ""
    """That of its word list, for a card that uses another's."""
    title: str = ""
    is_of_people: bool = False
    is_open: bool = False


class Reading(NamedTuple):
    """A listed word that a slip may have meant."""

    cost: float
    is_form: bool
    word: str
    is_showable: bool


class Referee:
    """Without a word list, as in a made-up category, it asks about every answer that could be a word."""

    def __init__(
        self, dictionary: Dictionary, card: Card, words: WordList | None = None, rulings: Iterable[Ruling] = ()
    ) -> None:
        self.dictionary, self.spelling, self.words = dictionary, dictionary.spelling, words
        self.category, self.sort = card.category, sort_of(card.category)
        self._person, self.is_open = card.is_of_people, card.is_open
        self._doubts = Doubts(dictionary, card.category, card.title, words)
        self._ruled = {subject(self.spelling, ruling.words, ruling.letter): ruling.kind for ruling in rulings}
        # Each answer is compared with every other.
        self.key, self._forms = cache(self.spelling.key), cache(self.spelling.forms)
        self.find, self.could_be = cache(self._find), cache(self._could_be)
        self.finding = cache(self._finding)
        self.leeway = cache(self._leeway)
        self.is_coarse = cache(self._is_coarse)
        self.words_for = cache(self._words_for)

    def ruling(self, *words: str, letter: str = "") -> RulingKind | None:
        return self._ruled.get(subject(self.spelling, words, letter)) if self._ruled else None

    def same(self, one: str, other: str) -> bool:
        """As they are spelt: a slip is not read as its word here."""
        if not self._forms(one).isdisjoint(self._forms(other)):
            return True
        if ruled := self.ruling(one, other):
            return ruled == "same"
        entries = self.find(one)
        return len(entries) == 1 and entries == self.find(other)

    def cost(self, answer: str, word: str, leeway: Leeway) -> float | None:
        """How unlikely the answer is as a slip of the word, or None if it is none."""
        cost = slip_cost(self.key(answer), self.key(word), _AT_THE_TABLE, self.spelling.language, leeway)
        if cost is None and leeway is Leeway.NARROW:
            cost = self._cost_of_one_word(answer.lower().split(), word.lower().split())
        return cost if cost is not None and self._may_mean(answer, word) else None

    def is_a_key_from(self, one: str, other: str) -> bool:
        return OSA.distance(self.key(one), self.key(other)) == 1

    def sounds_like(self, one: str, other: str) -> bool:
        return sound(self.key(one), self.spelling.language) == sound(self.key(other), self.spelling.language)

    def question(self, answer: str) -> Finding:
        return self._doubts.question(answer)

    def _find(self, answer: str) -> Sequence[Entry]:
        return self.words.find(answer) if self.words else ()

    def _could_be(self, answer: str) -> set[Entry]:
        return set(self.words.could_be(answer) if self.words else ())

    def _finding(self, answer: str, letter: str) -> Finding:
        """Of an answer that stands alone. With no letter, any will do."""
        fault, ruled = self._fault(answer, letter), self.ruling(answer)
        if fault and letter and self.ruling(answer, letter=letter) == "accepted":
            return Finding(Mark.KNOWN, remembered=True)
        if fault:
            return Finding(Mark.WRONG, fault)
        if ruled == "refused":
            return Finding(Mark.WRONG, remembered=True)
        if self.find(answer):
            is_sure = ruled or not self._borrows_article(answer, letter)
            return Finding(Mark.KNOWN) if is_sure else Finding(Mark.UNKNOWN, doubt=Doubt.UNLISTED)
        finding = self._unlisted(answer, letter)
        # An accepted slip keeps its word, so that it still joins it.
        return Finding(Mark.KNOWN, suggestion=finding.suggestion, remembered=True) if ruled else finding

    def _unlisted(self, answer: str, letter: str) -> Finding:
        # On an open card, "no idea" may be just the thing to say.
        if self._doubts.gives_up(answer) and not self.is_open:
            return Finding(Mark.UNKNOWN, doubt=Doubt.GIVEN_UP)
        key, dictionary = self.key(answer), self.dictionary
        # "Oo" is somebody's surname, and nothing else.
        exists = dictionary.has(key) and (len(set(key)) > 1 or self.sort in (Sort.SURNAME, Sort.PLACE))
        is_strange = not (exists or dictionary.is_inflected(key) or dictionary.is_compound(key))
        nonsense = Finding(Mark.WRONG, Fault.NONSENSE)
        if is_strange and is_pattern(key, dictionary):
            return nonsense
        if is_strange and is_unsayable(answer, dictionary, name=self.sort is not Sort.THING):
            return self._as_slip(answer, letter, Leeway.LAST_HOPE) or nonsense
        if self.is_open:
            return Finding(Mark.KNOWN)
        slip = self._as_slip(answer, letter, self.leeway(answer))
        return slip or self.question(answer)._replace(hint=self._hint(answer, letter))

    def _as_slip(self, answer: str, letter: str, leeway: Leeway) -> Finding | None:
        readings = self._readings(answer, leeway)
        likely = next((reading for reading in readings if not self._fault(reading.word, letter)), None)
        best = next(iter(readings), None)
        if best and best is not likely and best.is_showable and self.sounds_like(answer, best.word):
            return Finding(Mark.UNKNOWN, doubt=Doubt.MEANT_OTHER_LETTER, listed_word=best.word)
        if likely is None:
            return None
        if self.ruling(likely.word) == "refused":
            return Finding(Mark.WRONG, remembered=True)
        if not likely.is_showable:
            return Finding(Mark.UNKNOWN, doubt=Doubt.UNLISTED)
        return Finding(Mark.NEAR, suggestion=likely.word)

    def _hint(self, answer: str, letter: str) -> str:
        # Nearly every name is much like another.
        leeway = Leeway.NONE if self.sort in (Sort.FIRST_NAME, Sort.SURNAME) else Leeway.NARROW
        words = (reading.word for reading in self._readings(answer, leeway) if reading.is_showable)
        return next((word for word in words if not self._fault(word, letter)), "")

    def _readings(self, answer: str, leeway: Leeway) -> list[Reading]:
        """The likeliest first."""
        typed, language = self.key(answer), self.spelling.language
        alike = self.words.look_alikes(typed) if self.words and leeway is not Leeway.NONE else ()
        return sorted(
            Reading(cost, word != entry.word, word, bool(entry.commonness))
            for key, word, entry in alike
            if (cost := slip_cost(typed, key, entry.commonness, language, leeway)) is not None
            and self._may_mean(answer, word)
        )

    def _cost_of_one_word(self, typed: list[str], meant: list[str]) -> float | None:
        """In phrases that differ only there. By itself "inna" sounds like "inner", which it does not before "ear"."""
        pairs = zip(typed, meant, strict=True) if len(typed) == len(meant) > 1 else ()
        differing = [pair for pair in pairs if pair[0] != pair[1]]
        if len(differing) != 1 or self.leeway(differing[0][0]).is_for_a_word:
            return None
        return self.cost(*differing[0], Leeway.NARROW)

    def _leeway(self, answer: str) -> Leeway:
        return Leeway.NONE if self.find(answer) or self._doubts.gives_up(answer) else self._doubts.leeway(answer)

    def _is_coarse(self, answer: str) -> bool:
        """A word that its list grades is fit for children, whatever else it can mean."""
        return self.dictionary.is_coarse(answer) and not any(entry.commonness for entry in self.find(answer))

    def _words_for(self, letter: str) -> list[Entry]:
        """Those that the app may write or show. None leans on its article, and none has been refused."""
        entries = self.words.showable if self.words else ()
        return [entry for entry in entries if self._carries(entry, letter) and self.ruling(entry.word) != "refused"]

    def _carries(self, entry: Entry, letter: str) -> bool:
        """Only a listed surname carries the letter here: the last word of a band's name is none."""
        names = [entry.word, *(form for form in entry.forms if entry.word.endswith(f" {form}"))]
        return any(self.spelling.begins_with(name, letter) for name in names) and not self.spelling.fault(
            entry.word, letter, person=self._person
        )

    def _fault(self, answer: str, letter: str) -> Fault | None:
        titled = self.sort is Sort.TITLE or bool(self.words and self.words.has_article(answer))
        return self.spelling.fault(answer, letter, person=self._person, titled=titled)

    def _borrows_article(self, answer: str, letter: str) -> bool:
        """As "The Frozen" does for T: the listed title has none."""
        leans_on_it = self.spelling.fault(answer, letter, person=self._person) is not None
        return leans_on_it and not (self.words and self.words.has_article(answer))

    def _may_mean(self, answer: str, word: str) -> bool:
        """Olav IV is no slip of Olav V."""
        same_number = _ROMAN_NUMERAL.findall(answer.strip().lower()) == _ROMAN_NUMERAL.findall(word.strip().lower())
        return same_number and self.ruling(answer, word) != "different"
