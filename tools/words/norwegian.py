"""Inflected forms in Bokmål. Every likely ending is tried, and a dictionary says which forms exist."""

import re
from collections.abc import Callable, Container, Iterator

_VOWEL = "[aeiouyæøå]"
_CONSONANT = "[^aeiouyæøå]"
_VOWEL_CHANGES = {
    "and": ("ender", "endene"),
    "bok": ("bøker", "bøkene"),
    "bonde": ("bønder", "bøndene"),
    "fot": ("føtter", "føttene"),
    "gås": ("gjess", "gjessene"),
    "hånd": ("hender", "hendene"),
    "klo": ("klør", "klørne"),
    "kne": ("knær", "knærne"),
    "ku": ("kyr", "kyrne"),
    "mann": ("menn", "mennene"),
    "rot": ("røtter", "røttene"),
    "tang": ("tenger", "tengene"),
    "tann": ("tenner", "tennene"),
    "tre": ("trær", "trærne"),
    "tå": ("tær", "tærne"),
    "øye": ("øyne", "øynene"),
}


class Inflections:
    def __init__(self, dictionary: Container[str]) -> None:
        self._dictionary = dictionary

    def of_noun(self, phrase: str) -> list[str]:
        return self._inflect(phrase, self._noun_forms)

    def of_adjective(self, phrase: str) -> list[str]:
        return self._inflect(phrase, self._adjective_forms)

    def _inflect(self, phrase: str, forms_of: Callable[[str], list[str]]) -> list[str]:
        # In a longer phrase the last word is seldom the one that bends: "får i kål".
        if phrase.count(" ") > 1:
            return []
        for start in self._last_parts(phrase.lower()):
            last = phrase[start:]
            if forms := forms_of(last.lower()):
                return [phrase[:start] + (form.capitalize() if last.istitle() else form) for form in forms]
        return []

    def _last_parts(self, phrase: str) -> Iterator[int]:
        """Where the last word starts, and then where the last part of a compound may, longest part first."""
        word = max(phrase.rfind(" "), phrase.rfind("-")) + 1
        yield word
        for start in range(word + 2, len(phrase) - 1):
            first = phrase[word:start]
            # An s or an e may join the parts: "arbeidsbukse", "hundekjeks".
            known = first in self._dictionary or (first[-1] in "se" and first[:-1] in self._dictionary)
            # A short word ends many others by chance ("sudoku"), so it counts only after a known first part.
            if phrase[start:] in self._dictionary and (known or len(phrase) - start > 3):
                yield start

    def _noun_forms(self, noun: str) -> list[str]:
        forms = self._existing(noun, _noun_candidates(noun))
        # Beside a form in -en, one in -et is mostly a verb's past tense ("fisket"). Only a noun has a genitive.
        if any(form.endswith("en") for form in forms):
            return [form for form in forms if not form.endswith("et") or form + "s" in self._dictionary]
        return forms

    def _adjective_forms(self, adjective: str) -> list[str]:
        neuter = re.sub(r"(.)\1$", r"\1", adjective) + "t"
        return self._existing(adjective, [neuter, adjective + "tt", adjective + "e"])

    def _existing(self, word: str, candidates: list[str]) -> list[str]:
        return [form for form in dict.fromkeys(candidates) if form != word and form in self._dictionary]


def _noun_candidates(noun: str) -> list[str]:
    stems = [noun.replace("é", "e")]
    if re.search(f"{_VOWEL}.*e$", noun):
        stems.insert(0, noun[:-1])
    elif re.search(f"{_VOWEL}m$", noun):
        stems.append(noun + "m")
    if re.search("(?<=..)(ium|eum)$", noun):
        stems.append(noun[:-2])
    candidates = [stem + ending for stem in stems for ending in ("en", "a", "et", "er", "ene")]
    if re.search(f"{_VOWEL}.*er$", noun):
        candidates = [noun + ending for ending in ("en", "a", "et", "e", "ne")]
    if match := re.fullmatch(rf"(.*{_VOWEL}.*?)({_CONSONANT})\2?e([lnr])", noun):
        # The last e drops out, and a double consonant with it: sykkel, sykler.
        short = "".join(match.groups())
        candidates += [short + ending for ending in ("er", "ene", "et", "a", *(["e"] if match[3] == "r" else []))]
    for singular, plurals in _VOWEL_CHANGES.items():
        if noun.endswith(singular):
            candidates += [noun.removesuffix(singular) + plural for plural in plurals]
    return candidates
