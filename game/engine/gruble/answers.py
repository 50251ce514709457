"""Reading an answer: whether it carries the letter, and whether it is the same as another."""

import unicodedata
from dataclasses import dataclass
from enum import Enum, auto

_ARTICLES = {"en": {"a", "an", "the"}, "nb": {"en", "ei", "et"}}
_OWN_LETTERS = {"nb": "æøå"}
# Norwegians file Swedish and German words under their own letters: Örebro fits Ø as well as O.
_NEIGHBOURS = {"nb": {"ö": "ø", "ä": "æ"}}
_OTHER_CODES = {"no": "nb"}

# Letters that Unicode does not take apart into a plain letter and an accent.
_PLAIN_SPELLING = {"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "\u0131": "i"}

_SURNAME_PARTICLES = {"af", "al", "bin", "da", "de", "del", "den", "der", "di", "du", "la", "le", "van", "von"}
_AFTER_SURNAME = {"jr", "sr", "ii", "iii", "iv"}


class Fault(Enum):
    """Why an answer is wrong, whatever it means."""

    BLANK = auto()
    ONE_LETTER = auto()
    OTHER_LETTER = auto()


class _Folding(dict[int, str]):
    """A table for `str.translate` that works out each character the first time that it is met."""

    def __missing__(self, code: int) -> str:
        parts = unicodedata.normalize("NFD", chr(code).casefold())
        # Modifier letters are apostrophes in all but name: Hawai'i is often typed with one.
        kept = (part for part in parts if part.isalnum() and unicodedata.category(part) != "Lm")
        self[code] = "".join(_PLAIN_SPELLING.get(part, part) for part in kept)
        return self[code]


@dataclass(unsafe_hash=True)
class Spelling:
    """How one language's answers are compared. The letters of its alphabet are never folded into others."""

    language: str
    alphabet: str

    def __post_init__(self) -> None:
        code = self.language.lower().partition("-")[0]
        self.language = _OTHER_CODES.get(code, code)
        self._articles = _ARTICLES.get(self.language, set())
        letters = self.alphabet.lower() + _OWN_LETTERS.get(self.language, "")
        self._folding = _Folding({ord(letter): letter for letter in letters})

    def fault(self, answer: str, letter: str, *, person: bool = False) -> Fault | None:
        if not answer.strip():
            return Fault.BLANK
        words = self._words(answer)[1]
        if len("".join(words)) == 1:
            return Fault.ONE_LETTER
        carriers = words[:1] + (_surname(words) if person else [])
        carriers.append(
            _NEIGHBOURS.get(self.language, {}).get(unicodedata.normalize("NFC", answer.strip())[0].lower(), "")
        )
        return None if any(word and word.startswith(letter.lower()) for word in carriers) else Fault.OTHER_LETTER

    def same(self, one: str, other: str) -> bool:
        return not self._forms(one).isdisjoint(self._forms(other))

    def key(self, answer: str) -> str:
        """What is left of an answer without its article, case, spaces, punctuation and accents."""
        return "".join(self._words(answer)[1])

    def name_keys(self, name: str) -> tuple[str, ...]:
        """Its key with the article, if it has one, then without. English titles keep theirs in every language."""
        article, words = self._words(name)
        if not article and len(words) > 1 and words[0] == "the":
            article, *words = words
        return (article + "".join(words), "".join(words)) if article else ("".join(words),)

    def _forms(self, answer: str) -> set[str]:
        # Both with and without the article, so that "the who" meets "Who" and also "TheWho".
        article, words = self._words(answer)
        return {"".join(words), article + "".join(words)}

    def _words(self, answer: str) -> tuple[str, list[str]]:
        """The leading article, if any, and the other words, all without case, punctuation or accents."""
        # NFKC would make a space of the accent that many type for an apostrophe.
        tidy = unicodedata.normalize("NFKC", answer.replace("\N{ACUTE ACCENT}", "'")).lower()
        # A full stop ends a word, so that "J.K.Rowling" has a surname.
        typed = tidy.replace(".", ". ").split()
        words = [(word, plain) for word in typed if (plain := word.translate(self._folding))]
        # The "A." of "A. A. Milne" is an initial.
        if len(words) > 1 and words[0][1] in self._articles and words[0][0][-1].isalpha():
            return words[0][1], [plain for _, plain in words[1:]]
        return "", [plain for _, plain in words]


def _surname(words: list[str]) -> list[str]:
    """The words that a surname may be filed under: "da Vinci" under either, "King Jr." under King."""
    if len(words) > 2 and words[-1] in _AFTER_SURNAME:
        words = words[:-1]
    return [word for word in words[1:-1] if word in _SURNAME_PARTICLES] + words[-1:]
