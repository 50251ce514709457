"""Our own typefaces, and the system's for the letters that they lack."""

import unicodedata
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache, lru_cache

import font_fredoka_one
import font_source_sans_pro
import pygame

from game.ui.kit.theme import Typeface

_FILES = {
    Typeface.DISPLAY: font_fredoka_one.font_files["FredokaOne"],
    Typeface.BODY: font_source_sans_pro.font_files_ttf["SourceSansProSemibold"],
    Typeface.BOLD: font_source_sans_pro.font_files_ttf["SourceSansProBold"],
    Typeface.NAME: font_source_sans_pro.font_files_ttf["SourceSansProBlack"],
}
_BEST_FIRST = (
    "emoji",
    # What Windows, macOS and Linux letter their own windows with.
    *("segoeui", "microsoftyahei", "malgungothic", "nirmalaui", "leelawadeeui"),
    *("geezapro", "pingfang", "hiraginosans", "applesdgothic", "arialunicode"),
    *("notosanscjk", "notosansarabic", "sans"),
    "",
)
_SAME_FOR_A_WHOLE_SCRIPT = "lastresort"
_PROBE = 16
_IN_NO_FONT = "\uffff"

Source = Typeface | str
"""One of our typefaces, or a font file of the system's."""

_found: dict[str, str | None] = {}


@lru_cache(maxsize=64)
def font(source: Source, pixels: int) -> pygame.Font:
    return pygame.Font(source if isinstance(source, str) else _FILES[source], max(pixels, 1))


@lru_cache(maxsize=4096)
def own_face_with(letter: str, face: Typeface) -> Typeface | None:
    """The display face has few letters, and borrows from the heaviest of the others."""
    faces = (face, Typeface.NAME) if face is Typeface.DISPLAY else (face,)
    return next((own for own in faces if _draws(font(own, _PROBE), letter)), None)


def system_fonts_with(letters: Iterable[str]) -> dict[str, str | None]:
    """For each letter the best file, if any. They are sought together, since a search may open every font."""
    letters = set(letters)
    sought = letters - _found.keys()
    for file in _system_files() if sought else ():
        # The list may name a file that is gone, or one that FreeType cannot read.
        with suppress(OSError, pygame.error):
            candidate = pygame.Font(file, _PROBE)
            _found.update({letter: file for letter in sought if _draws(candidate, letter)})
        if not (sought := sought - _found.keys()):
            break
    return {letter: _found.setdefault(letter, None) for letter in letters}


@cache
def is_bitmap(source: Source) -> bool:
    """Colour emoji often are, and then come in one size whatever is asked for."""
    return isinstance(source, str) and font(source, 50).get_height() == font(source, 100).get_height()


def _system_files() -> Iterator[str]:
    def rank(family: str) -> tuple[int, str]:
        return next(place for place, part in enumerate(_BEST_FIRST) if part in family), family

    for family in sorted(pygame.font.get_fonts(), key=rank):
        if _SAME_FOR_A_WHOLE_SCRIPT not in family and (file := pygame.font.match_font(family, bold=True)):
            yield file


def _draws(typeface: pygame.Font, letter: str) -> bool:
    """pygame cannot say whether a font has a glyph, but all that it lacks come out the same."""

    def picture(character: str) -> bytes:
        """Empty if it has no ink, as in a colour format that SDL cannot draw."""
        drawn = typeface.render(f" {character}", True, "black")
        return pygame.image.tobytes(drawn, "RGBA") if drawn.get_bounding_rect() else b""

    def has(character: str) -> bool:
        if typeface.metrics(character) != typeface.metrics(_IN_NO_FONT):
            return True
        # Shaping moves a mark's box, so its picture would differ in any case.
        return unicodedata.category(character)[0] != "M" and picture(character) != picture(_IN_NO_FONT)

    return all(map(has, letter)) and bool(picture(letter))
