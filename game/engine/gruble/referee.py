"""What can be said of the answers in one category, from its word list and the table's earlier rulings."""

from collections.abc import Iterable, Sequence
from enum import StrEnum
from functools import cache
from typing import Literal, NamedTuple

import msgspec

from game.engine.gruble.answers import Fault, Spelling
from game.engine.gruble.word_list import Entry, WordList


class Mark(StrEnum):
    KNOWN = "known"
    NEAR = "near"
    UNKNOWN = "unknown"
    WRONG = "wrong"


class Finding(NamedTuple):
    mark: Mark
    fault: Fault | None = None
    suggestion: str = ""
    remembered: bool = False
    """It comes from a ruling of the table's."""

    @property
    def is_doubtful(self) -> bool:
        return self.mark in (Mark.NEAR, Mark.UNKNOWN)


class Ruling(msgspec.Struct, frozen=True, omit_defaults=True):
    """Where the table decided what the lists could not, or decided otherwise."""

    language: str
    category: str
    kind: Literal["accepted", "refused", "same", "different"]
    words: tuple[str, ...]
    letter: str = ""
    """The letter that a word was accepted for, although it does not start with it."""


class Referee:
    """Without a word list, as in a made-up category, it knows only letters and spelling."""

    def __init__(
        self, spelling: Spelling, words: WordList | None = None, rulings: Iterable[Ruling] = (), *, person: bool = False
    ) -> None:
        self.words = words
        self._spelling, self._person = spelling, person
        self._ruled = {self.subject(ruling.words, ruling.letter): ruling.kind for ruling in rulings}
        self.finding = cache(self._finding)
        self.words_for = cache(self._words_for)

    def subject(self, words: Iterable[str], letter: str = "") -> tuple[str, ...]:
        """What a ruling is about. A later ruling on the same subject replaces it."""
        return letter, *sorted(map(self._spelling.key, words))

    def same(self, one: str, other: str) -> bool:
        if self._spelling.same(one, other):
            return True
        if ruled := self._ruled.get(self.subject((one, other))):
            return ruled == "same"
        entries = self._find(one)
        return len(entries) == 1 and entries == self._find(other)

    def is_ruled(self, one: str, other: str) -> bool:
        return self.subject((one, other)) in self._ruled

    def may_be_same(self, one: str, other: str) -> bool:
        """As "Williams" and "Serena Williams" may be, and nobody but the writer knows."""
        settled = self.same(one, other) or self.is_ruled(one, other)
        words = self.words
        return not settled and words is not None and not set(words.could_be(one)).isdisjoint(words.could_be(other))

    def groups(self, answers: Sequence[str], letter: str) -> list[int | None]:
        """For each answer a number that equal answers share, from 0, or None if it is wrong."""
        groups: list[int | None] = []
        for answer in answers:
            earlier = zip(answers, groups, strict=False)
            equal = {group for other, group in earlier if group is not None and self.same(answer, other)}
            number = min(equal, default=len(groups))
            if self.finding(answer, letter).mark is Mark.WRONG:
                groups.append(None)
            else:
                groups = [number if group in equal else group for group in groups] + [number]
        order = list(dict.fromkeys(group for group in groups if group is not None))
        return [None if group is None else order.index(group) for group in groups]

    def missed(self, answers: Sequence[str], letter: str, count: int) -> list[str]:
        """A few words that nobody wrote, the best known first."""
        meant = [self.finding(answer, letter).suggestion or answer for answer in answers]
        found = {entry for word in meant for entry in self._find(word)}
        left = sorted((entry for entry in self.words_for(letter) if entry not in found), key=_best_known)
        return [entry.word for entry in left[:count]]

    def _finding(self, answer: str, letter: str) -> Finding:
        """With no letter, any will do."""
        fault, ruled = self._fault(answer, letter), self._ruled.get(self.subject([answer]))
        if fault and self._ruled.get(self.subject([answer], letter)) == "accepted" and letter:
            return Finding(Mark.KNOWN, remembered=True)
        if fault:
            return Finding(Mark.WRONG, fault)
        if ruled == "refused":
            return Finding(Mark.WRONG, remembered=True)
        if self._find(answer):
            return Finding(Mark.KNOWN)
        near = self.words.near(answer) if self.words else ()
        likely = next((word for word in near if not self._fault(word, letter) and not self._is_refused(word)), "")
        # An accepted slip keeps its suggestion, so that it is still noticed beside the word that it meant.
        mark = Mark.KNOWN if ruled else Mark.NEAR if likely else Mark.UNKNOWN
        return Finding(mark, suggestion=likely, remembered=bool(ruled))

    def _words_for(self, letter: str) -> list[Entry]:
        """Those that the app may write or show. None leans on its article, and none has been refused."""
        entries = self.words.showable if self.words else ()
        return [entry for entry in entries if self._carries(entry, letter) and not self._is_refused(entry.word)]

    def _carries(self, entry: Entry, letter: str) -> bool:
        """Only a listed surname carries the letter here: the last word of a band's name is none."""
        if self._spelling.fault(entry.word, letter, person=self._person):
            return False
        names = [entry.word, *(form for form in entry.forms if entry.word.endswith(f" {form}"))]
        return any(self._spelling.key(name).startswith(letter.lower()) for name in names)

    def _is_refused(self, word: str) -> bool:
        return self._ruled.get(self.subject([word])) == "refused"

    def _fault(self, answer: str, letter: str) -> Fault | None:
        fault = self._spelling.fault(answer, letter, person=self._person)
        if fault is Fault.OTHER_LETTER and self.words and self.words.has_article(answer):
            return None if any(key.startswith(letter.lower()) for key in self._spelling.name_keys(answer)) else fault
        return fault

    def _find(self, answer: str) -> Sequence[Entry]:
        return self.words.find(answer) if self.words else ()


def _best_known(entry: Entry) -> tuple[int, int]:
    return -entry.commonness, len(entry.word)
