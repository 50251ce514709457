"""Nynorsk forms of Bokmål words. nynorsk.toml says what may change, and a dictionary says which results exist."""

import re
import tomllib
from collections.abc import Container, Iterable
from pathlib import Path

_SHORTEST_PART = 3
_SHORTEST_DOER = len("bakaren")
_NOUN_ENDINGS = ("en", "a", "et", "ar", "ane", "er", "ene")


class Nynorsk:
    def __init__(self, dictionary: Container[str]) -> None:
        self._dictionary = dictionary
        table = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
        self._words: dict[str, list[str]] = table["words"]
        self._parts: dict[str, str] = table["parts"]
        self._part = re.compile("|".join(map(re.escape, sorted(self._parts, key=len, reverse=True))))

    def of_noun(self, word: str) -> list[str]:
        others = self._spellings(word)
        # Bokmål's own endings are already there, so a word that both have needs only its plural in -ar.
        plural = self._bent(word, ("ar", "ane"))
        bent = [form for other in others for form in self._bent(other, _NOUN_ENDINGS)]
        return others + bent + (plural if len(plural) == 2 else [])

    def of_adjective(self, word: str) -> list[str]:
        others = self._spellings(word)
        return others + [form for other in others for form in self._bent(other, ("t", "tt", "e"))]

    def _spellings(self, word: str) -> list[str]:
        if word in self._words:
            return list(self._words[word])
        changed = self._part.sub(lambda part: self._parts[part[0]], word + "$").removesuffix("$").replace("sss", "ss")
        doer = re.sub("er$", "ar", changed)
        # Only a noun has a definite form: "læraren", but "sukkar" is a verb.
        if doer != changed and word.islower() and self._exists(doer + "en", _SHORTEST_DOER):
            return [doer]
        return [changed] if changed != word and self._exists(changed, _SHORTEST_PART) else []

    def _bent(self, word: str, endings: Iterable[str]) -> list[str]:
        stem = word.removesuffix("e") if len(word) > _SHORTEST_PART else word
        return [stem + ending for ending in endings if stem + ending in self._dictionary]

    def _exists(self, phrase: str, shortest_last: int) -> bool:
        words = re.split("[ -]", phrase)
        return all(word in self._dictionary or self._is_compound(word, shortest_last) for word in words)

    def _is_compound(self, word: str, shortest_last: int) -> bool:
        cuts = range(_SHORTEST_PART, len(word) - shortest_last + 1)
        return any(word[cut:] in self._dictionary and self._is_first_part(word[:cut]) for cut in cuts)

    def _is_first_part(self, part: str) -> bool:
        return part in self._dictionary or (part[-1] in "se" and part[:-1] in self._dictionary)
