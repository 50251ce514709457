"""Reading an answer: whether it carries the letter, and whether it is the same as another."""

import re
import unicodedata
from dataclasses import dataclass
from enum import Enum, auto

# With the infinitive marks, which are read in the same way.
_ARTICLES = {"en": {"a", "an", "the", "to"}, "nb": {"en", "ei", "et", "ein", "eit", "å"}}
_AND = {"nb": "og"}
_OWN_LETTERS = {"nb": "æøå"}
# Norwegians file some beginnings under their own letters too: Örebro fits Ø as well as O.
_NEIGHBOURS = {"nb": {"ö": "ø", "ä": "æ", "aa": "å"}}
_OTHER_CODES = {"no": "nb"}

# Letters that Unicode does not take apart into a plain letter and an accent.
_PLAIN_SPELLING = {"ø": "o", "æ": "ae", "œ": "oe", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "\u0131": "i"}
# The marks that writers leave out: accents, Hebrew and Arabic points, what dresses an emoji, and the modifier letters
# that stand for an apostrophe, as in Hawai'i. Other marks spell the word, like the vowels of Devanagari.
_OPTIONAL = re.compile("[\u02b0-\u036f\u0591-\u05c7\u0640\u064b-\u065f\u0670\u20d0-\u20ff\ufe00-\ufe0f]")
# Unicode takes these apart, but to their readers each is a letter: Cyrillic's short i and its kin, and voiced kana.
_WHOLE = re.compile("[\u0439\u0457\u045e\u3041-\u3096\u30a1-\u30fa]")

_SURNAME_PARTICLES = {"af", "al", "bin", "da", "de", "del", "den", "der", "di", "du", "la", "le", "van", "von"}
_AFTER_SURNAME = {"jr", "sr", "ii", "iii", "iv"}


class Fault(Enum):
    """Why an answer is wrong, whatever it means."""

    BLANK = auto()
    ONE_LETTER = auto()
    OTHER_LETTER = auto()
    NONSENSE = auto()


class _Folding(dict[int, str]):
    """A table for `str.translate` that works out each character the first time that it is met."""

    def __missing__(self, code: int) -> str:
        character = chr(code).casefold()
        parts = character if _WHOLE.match(character) else unicodedata.normalize("NFD", character)
        kept = (part for part in _OPTIONAL.sub("", parts) if unicodedata.category(part)[0] in "LMN")
        self[code] = "".join(_PLAIN_SPELLING.get(part, part) for part in kept)
        return self[code]


@dataclass(unsafe_hash=True)
class Spelling:
    """How one language's answers are compared. The letters of its alphabet are never folded into others."""

    language: str
    alphabet: str

    def __post_init__(self) -> None:
        self.language = base_language(self.language)
        self._articles = _ARTICLES.get(self.language, set())
        self._and = _AND.get(self.language, "and")
        letters = self.alphabet.lower() + _OWN_LETTERS.get(self.language, "")
        self._folding = _Folding({ord(letter): letter for letter in letters})

    def fault(self, answer: str, letter: str, *, person: bool = False, titled: bool = False) -> Fault | None:
        """If it is `titled`, its article may carry the letter as well as the word after it."""
        if not answer.strip():
            return Fault.BLANK
        article, words = self._words(answer)
        if len("".join(words)) == 1:
            return Fault.ONE_LETTER
        carriers = words[:1] + (_surname(words) if person else [])
        if titled:
            carriers += [article, *words[1:2]] if words[:1] == ["the"] else [article]
        beginnings = [unicodedata.normalize("NFC", answer.strip()).lower(), *carriers]
        for spelt, own in _NEIGHBOURS.get(self.language, {}).items():
            carriers += [own for beginning in beginnings if beginning.startswith(spelt)]
        wanted = self._plain(letter.lower())
        return None if any(word and word.startswith(wanted) for word in carriers) else Fault.OTHER_LETTER

    def same(self, one: str, other: str) -> bool:
        return not self.forms(one).isdisjoint(self.forms(other))

    def words(self, answer: str) -> list[str]:
        """The key of each word after the article."""
        return [self._joined([word]) for word in self._words(answer)[1]]

    def key(self, answer: str) -> str:
        """What is left of an answer without its article, case, spaces, punctuation and accents."""
        return self._joined(self._words(answer)[1])

    def begins_with(self, answer: str, letter: str) -> bool:
        """Whether the first word after the article does, just as it is spelt."""
        return "".join(self._words(answer)[1]).startswith(letter.lower())

    def name_keys(self, name: str) -> tuple[str, ...]:
        """Its key with the article, if it has one, then without. English titles keep theirs in every language."""
        article, words = self._words(name)
        if not article and len(words) > 1 and words[0] == "the":
            article, *words = words
        return (self._joined([article, *words]), self._joined(words)) if article else (self._joined(words),)

    def forms(self, answer: str) -> set[str]:
        """Its keys both with and without the article, so that "the who" meets "Who" and also "TheWho"."""
        return {key for reading in readings(answer) for key in self.name_keys(reading)}

    def _joined(self, words: list[str]) -> str:
        return "".join(words).replace("aa", "å") if self.language == "nb" else "".join(words)

    def _plain(self, word: str) -> str:
        return word.translate(self._folding)

    def _words(self, answer: str) -> tuple[str, list[str]]:
        """The leading article, if any, and the other words, all without case, punctuation or accents."""
        # NFKC would make a space of the accent that many type for an apostrophe.
        tidy = unicodedata.normalize("NFKC", answer.replace("\N{ACUTE ACCENT}", "'")).lower().strip("& ")
        # A full stop ends a word, so that "J.K.Rowling" has a surname. English titles keep "and" in every language.
        typed = tidy.replace(".", ". ").replace("&", " and ").replace(" and ", f" {self._and} ").split()
        words = [(word, plain) for word in typed if (plain := word.translate(self._folding))]
        # The "A." of "A. A. Milne" is an initial, and so is the "A" of "A&W".
        if len(words) > 1 and words[0][1] in self._articles and words[0][0][-1].isalpha() and words[1][1] != self._and:
            return words[0][1], [plain for _, plain in words[1:]]
        return "", [plain for _, plain in words]


def base_language(code: str) -> str:
    """The one whose words a set uses: "nb" for "no" and "nb-NO" alike."""
    base = code.lower().replace("_", "-").partition("-")[0]
    return _OTHER_CODES.get(base, base)


def readings(answer: str) -> tuple[str, ...]:
    """An ampersand is a word, but many leave it out: "H&M" is also "HM"."""
    return (answer, answer.replace("&", "")) if "&" in answer else (answer,)


def _surname(words: list[str]) -> list[str]:
    """The words that a surname may be filed under: "da Vinci" under either, "King Jr." under King."""
    if len(words) > 2 and words[-1] in _AFTER_SURNAME:
        words = words[:-1]
    return [word for word in words[1:-1] if word in _SURNAME_PARTICLES] + words[-1:]
