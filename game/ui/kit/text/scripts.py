"""What Unicode says of a text: where its letters begin, their script, and which run from the right."""

import re
import unicodedata

_SHAPED = {
    "ARABIC": "Arab",
    "BENGALI": "Beng",
    "DEVANAGARI": "Deva",
    "GUJARATI": "Gujr",
    "GURMUKHI": "Guru",
    "HANGUL": "Hang",
    "HEBREW": "Hebr",
    "KANNADA": "Knda",
    "KHMER": "Khmr",
    "LAO": "Laoo",
    "MALAYALAM": "Mlym",
    "MYANMAR": "Mymr",
    "ORIYA": "Orya",
    "SINHALA": "Sinh",
    "SYRIAC": "Syrc",
    "TAMIL": "Taml",
    "TELUGU": "Telu",
    "THAANA": "Thaa",
    "THAI": "Thai",
    "TIBETAN": "Tibt",
}
"""The scripts whose letters join or change places, with the tags that HarfBuzz knows them by."""
_MARK = "\u0301"
_FLAG = "[\U0001f1e6-\U0001f1ff]{2}"
_JOINED_EMOJI = "\u200d[\u2190-\u2bff\U0001f300-\U0001faff]"
_SKIN_TONES = "\U0001f3fb-\U0001f3ff"
_LETTER = re.compile(f"(?:{_FLAG}|.)(?:{_JOINED_EMOJI}|[{_MARK}\u200c\u200d{_SKIN_TONES}])*", re.DOTALL)
_INKLESS = re.compile("[\u034f\u180b-\u180f\u200c\u200d\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def letters(text: str) -> list[str]:
    """As a reader counts them: with their marks, and a flag or a family of emoji as one."""
    # `re` has no class for marks, so one stands in for all.
    marked = "".join(_MARK if unicodedata.category(character)[0] == "M" else character for character in text)
    return [text[match.start() : match.end()] for match in _LETTER.finditer(marked)]


def inked(letter: str) -> str:
    """Without the joiners and selectors, which need no glyph."""
    return _INKLESS.sub("", letter)


def script_of(letter: str) -> str:
    return _SHAPED.get(unicodedata.name(letter[0], "").partition(" ")[0], "Zyyy")


def right_to_left(text: str) -> set[int]:
    """The places of such words, and of the spaces and hyphens between them. Each name in a list keeps its place."""
    kinds = "".join(_kind(letter[0]) * len(letter) for letter in letters(text))
    return {place for match in re.finditer("<(?: *<)*", kinds) for place in range(*match.span())}


def _kind(character: str) -> str:
    if unicodedata.bidirectional(character) in ("R", "AL"):
        return "<"
    return " " if character in " '.\u060c-" else ">"
