"""What the app can tell the table of an answer that the category's list lacks, and so how the question leans."""

import re

from game.engine.gruble.categories import COMPLETE, Sort, related_to, sort_of
from game.engine.gruble.dictionary import Dictionary, Listing, Usage
from game.engine.gruble.finding import Doubt, Finding, Mark
from game.engine.gruble.slips import Leeway
from game.engine.gruble.sounds import LATIN
from game.engine.gruble.word_list import WELL_KNOWN, WordList

_USAGE = {
    Sort.THING: Usage.WORD,
    Sort.FIRST_NAME: Usage.FIRST_NAME,
    Sort.SURNAME: Usage.SURNAME,
    Sort.PLACE: Usage.PLACE,
}
_GIVING_UP = {
    "en": re.compile("(um|i)?(dunno|idk|do(nt|not)know|no(idea|clue)|cant(think|remember)|giveup)|(no|some)thing"),
    "nb": re.compile("(j?eg)?((vei?t|aner|husker|hugsar)(ikkj?e|ke)|giropp)|ingen(anelse|ting)|ikkepeiling|idk"),
}
"""Keys, so they have no spaces."""
_SHORT, _TELLING, _LONG = 4, 7, 16


class Doubts:
    def __init__(self, dictionary: Dictionary, category: str, title: str, words: WordList | None) -> None:
        self._dictionary, self._spelling, self._words = dictionary, dictionary.spelling, words
        self._category, self._sort = category, sort_of(category)
        self._titles = [self._spelling.key(title), *(word for word in self._spelling.words(title) if len(word) > 2)]

    def _is_real(self, key: str) -> bool:
        """Whether it is a word, or a name that somebody might give here. "Kat" is a name, but no animal's."""
        usages, listings = self._dictionary.usages(key), self._dictionary.listings(key)
        if self._sort is not Sort.THING and self._category not in COMPLETE:
            return bool(usages or listings)
        return bool(usages & {Usage.WORD, Usage.OTHER_NAME}) or any(
            listing.commonness >= WELL_KNOWN or sort_of(listing.category) is self._sort for listing in listings
        )

    def leeway(self, answer: str) -> Leeway:
        key, words = self._spelling.key(answer), self._spelling.words(answer.replace("-", " "))
        dictionary, is_thing = self._dictionary, self._sort is Sort.THING
        if dictionary.is_empty:
            return Leeway.NARROW
        if self._is_real(key) or not LATIN.search(key):
            may_double = self._spelling.language == "nb" and is_thing and not self._is_listed_as_thing(key)
            return Leeway.DOUBLING if may_double else Leeway.NONE
        unknown = [word for word in words if not self._is_real(word) and not dictionary.is_inflected(word)]
        if self._sort in (Sort.FIRST_NAME, Sort.SURNAME):
            return Leeway.NAME if unknown else Leeway.NONE
        if not unknown and is_thing:
            return Leeway.BY_EAR
        if all(map(dictionary.is_compound, unknown)):
            return Leeway.CLOSE
        # The words of a phrase that are spelt right would make it seem nearer than it is: "stekt sei", "stekt egg".
        is_plain = is_thing or self._category in COMPLETE
        return Leeway.WIDE if is_plain and len(words) == 1 else Leeway.NARROW

    def gives_up(self, answer: str) -> bool:
        """A song may be called anything."""
        phrases = _GIVING_UP.get(self._spelling.language)
        return bool(phrases and self._sort is not Sort.TITLE and phrases.fullmatch(self._spelling.key(answer)))

    def question(self, answer: str) -> Finding:
        key = self._spelling.key(answer)
        if any(self._is_form_of(key, title) for title in self._titles):
            return Finding(Mark.UNKNOWN, doubt=Doubt.OWN_TITLE)
        if self._words is None:
            return Finding(Mark.UNKNOWN, doubt=Doubt.NO_LIST)
        meant = "" if self._dictionary.listings(key) else self._misspelt_elsewhere(answer)
        listings = self._listings(meant or key)
        related = [listing for listing in listings if listing.category in related_to(self._category)]
        listed_in = next((listing.category for listing in related or listings), "")
        if listings or self._category in COMPLETE:
            elsewhere = Doubt.RELATED_LIST if related else Doubt.OTHER_LIST
            doubt = Doubt.NOT_IN_FULL_LIST if self._category in COMPLETE else elsewhere
            return Finding(Mark.UNKNOWN, doubt=doubt, listed_in=listed_in, listed_word=meant)
        heads = self._words.find(answer.split()[-1]) if self._sort is Sort.THING else ()
        if heads and heads[0].commonness:
            return Finding(Mark.UNKNOWN, doubt=Doubt.KIND_OF, listed_word=heads[0].word)
        return Finding(Mark.UNKNOWN, doubt=Doubt.UNLISTED)

    def _is_form_of(self, key: str, title: str) -> bool:
        return key in (title, f"{title}s", f"{title}er") or self._dictionary.are_forms(key, title)

    def _is_listed_as_thing(self, key: str) -> bool:
        return any(sort_of(listing.category) is Sort.THING for listing in self._dictionary.listings(key))

    def _listings(self, key: str) -> list[Listing]:
        """Without namesakes that few know: a tool is no less a tool because some town has its name."""
        fits = _USAGE.get(self._sort) in self._dictionary.usages(key)
        return [
            listing
            for listing in self._dictionary.listings(key)
            if listing.category != self._category
            and (not fits or listing.commonness >= WELL_KNOWN or sort_of(listing.category) is self._sort)
        ]

    def _misspelt_elsewhere(self, answer: str) -> str:
        """The key of another list's word, so that "tractr" is no better an animal than "tractor" is."""
        key = self._spelling.key(answer)
        if not _SHORT <= len(key) <= _LONG or self.leeway(answer) is not Leeway.WIDE:
            return ""
        near = self._dictionary.listed_near(key)
        found = [(listing, other) for other in near for listing in self._dictionary.listings(other)]
        if any(listing.category == self._category for listing, _ in found):
            return ""
        # A short word that we lack is one key from many a name and rare word.
        likely = [
            (listing, other)
            for listing, other in found
            if listing.commonness >= (1 if len(key) >= _TELLING else WELL_KNOWN)
            and (len(key) >= _TELLING or sort_of(listing.category) is Sort.THING)
        ]
        return max(likely)[1] if likely else ""
