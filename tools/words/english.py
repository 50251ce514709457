"""English plurals, and which words are spellings of one another."""

import re
from collections.abc import Iterable, Mapping, Sequence

# The noun that takes the plural is the last word, or the one before a preposition: birds of paradise.
_PHRASE = re.compile(r"(.*?)([^\W\d_]+)((?:[ -](?:of|in|on|with|au|à la|de|con)[ -].*)?)")
_NOT_MEN = ("caiman", "cayman", "doberman", "human", "german", "roman", "ottoman", "shaman", "birman", "walkman")

_SAME_SOUNDS = (
    ("[^a-z]", ""),
    ("re$", "er"),
    ("(?<=[^aeiou])[aei]$", ""),
    ("ph", "f"),
    ("(?<=[gkr])h", ""),
    ("[ckq]", "k"),
    ("z", "s"),
    ("[aeiouy]+", "a"),
    (r"(.)\1", r"\1"),
)


class Plurals:
    def __init__(self, irregular: Mapping[str, Sequence[str]]) -> None:
        self._irregular = irregular
        self._already_plural = {plural for plurals in irregular.values() for plural in plurals} - set(irregular)

    def of_thing(self, phrase: str) -> list[str]:
        match = _PHRASE.fullmatch(phrase)
        if not match:
            return []
        before, noun, after = match.groups()
        # The first letter is kept as it was typed: Labradors.
        return [before + noun[0] + plural[1:] + after for plural in self._of_noun(noun[0].lower() + noun[1:])]

    def of_pastime(self, phrase: str) -> list[str]:
        # Neither an activity nor a title has a plural.
        return [] if phrase.endswith("ing") or not phrase.islower() else self.of_thing(phrase)

    def _of_noun(self, noun: str) -> list[str]:
        if len(noun) < 2 or noun in self._already_plural:
            return []
        # Both kinds, since people write "cactuses" as well as "cacti".
        return [*self._irregular.get(noun, ()), *_regular(noun)]


def _regular(noun: str) -> list[str]:
    if re.search("[^sui]s$|[^aeo]men$|(?<=..)emen$", noun):
        return []
    if noun.endswith("man") and noun not in _NOT_MEN:
        return [noun[:-2] + "en"]
    if re.search("([sxz]|[cs]h)$", noun) and not noun.endswith(("stomach", "monarch")):
        return [noun + "es"]
    if re.search("[^aeiou]y$", noun):
        return [noun[:-1] + "ies"]
    if match := re.fullmatch("(.*(?:kni|wi))fe|(.*(?:wol|shel|cal|lea|loa))f", noun):
        return [(match[1] or match[2]) + "ves"]
    return [noun + "s"]


def spellings(synonyms: Iterable[str]) -> list[list[str]]:
    """Sorts words of one meaning into those that also sound alike: grey with gray, but puma apart from cougar."""
    groups: dict[str, list[str]] = {}
    for word in synonyms:
        sound = word.lower()
        for pattern, replacement in _SAME_SOUNDS:
            sound = re.sub(pattern, replacement, sound)
        groups.setdefault(sound, []).append(word)
    return list(groups.values())
