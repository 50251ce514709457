"""How a word sounds, roughly: spellings that are said alike get one key. S and C stand for the hushing sounds."""

import re
from functools import cache, lru_cache

VOWELS = "aeiouyæøå"
LATIN = re.compile("[a-zæøå]+")

_DOUBLED = (r"(.)\1+", r"\1")
# Each rule works on what the ones before it left.
_RULES = {
    "en": (
        ("^[kgp](?=n)|^w(?=r)|^p(?=[st])|(?<=m)b$|(?<=[aeiou])gh(?![aeiou])|(?<=s)t(?=le|en$)", ""),
        ("ph", "f"),
        ("(?<=s)ch|ch(?=[rl])|ck", "k"),
        ("t?ch|t(?=ure)", "C"),
        ("sh|(?<=.)(ss|[tsc])i(?=[ao])", "S"),
        ("c(?=[eiy])|z", "s"),
        ("qu", "kw"),
        ("[cq]", "k"),
        ("x", "ks"),
        ("dge?|g(?=[eiy])", "j"),
        ("(?<=[^aeiouy])h|h(?![aeiouy])", ""),
        ("(?<=[^aeiouy])(le|[aeiou]l+e?)(?=s?$)", "l"),
        ("(?<=..[^aeiouy])(re|ou?r|ar|ure)(?=s?$)|[iu]r(?![aeiouyr])", "er"),
        ("(?<=[^aeiouy]{2})e$", ""),
        ("ee|ea|ie|ey$|(?<=.)y(?<![aeo]y)", "i"),
        ("oo|ou|ew|ue", "u"),
        ("o[aew]|a[uw]", "o"),
        ("[ae][iy]", "a"),
        _DOUBLED,
        ("(?<=...)er(?![aeiouy])|(?<=..)er$", "a"),
    ),
    "nb": (
        ("ph", "f"),
        ("zz", "ts"),
        ("s[kc]?[jh]|[kt]j|^ch(?![rl])|^s?k(?=[iy]|ei|øy)", "S"),
        ("^[ghl]j|[gh]j|^g(?=[iy]|ei)", "j"),
        ("c(?=[eiy])|z", "s"),
        ("qu", "kv"),
        ("ch|[cq]", "k"),
        ("x", "ks"),
        ("h?[vw]", "v"),
        ("(?<=t)h|h(?![aeiouyæøå])|(?<=[lnr])d|d(?=[ts])|(?<=i)g$|(?<=l)v$", ""),
        ("n?gn", "ngn"),
        ("ng(?=k)", "n"),
        ("ae|æ", "e"),
        ("oe", "ø"),
        ("å", "o"),
        ("[ae][ijy]|eg(?=l)", "ei"),
        ("[oø][ijy]", "øy"),
        ("[eø]u|a[uv](?![aeiouyø])", "au"),
        ("(?<=[^aeiouyø])y$|ie(?=l)", "i"),
        _DOUBLED,
    ),
}


@lru_cache(maxsize=2048)
def sound(key: str, language: str) -> str:
    for pattern, said in _rules(language):
        key = pattern.sub(said, key)
    return key


def consonants(said: str) -> str:
    """What a poor speller most often gets right."""
    return said[:1] + "".join(letter for letter in said[1:] if letter not in VOWELS)


@cache
def _rules(language: str) -> list[tuple[re.Pattern[str], str]]:
    return [(re.compile(pattern), said) for pattern, said in _RULES.get(language, (_DOUBLED,))]
