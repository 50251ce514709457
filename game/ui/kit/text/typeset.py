"""Measuring and fitting text. It is all in logical units, so a layout is the same in every window."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from game.storage.paths import assets
from game.ui.kit.text.stretches import Stretch, stretches
from game.ui.kit.theme import SMALLEST_TYPE, TextStyle

_MEASURING_SIZE = 100
_NARROWEST = 0.72
LINE_HEIGHT = 1.22
_LEADING = 0.12

# Icons travel in text as Unicode noncharacters, which `printable` keeps out of anything that a player wrote.
ICONS = {chr(0xFDD0 + n): path.stem for n, path in enumerate(sorted((assets() / "art" / "icons").glob("*.svg")))}
_MARKS = {name: mark for mark, name in ICONS.items()}
_AROUND_ICONS = re.compile(f"([{''.join(ICONS)}])")
_ALSO_DRAWN = re.compile("[\u200c\u200d\U0001f300-\U0001faff]")
"""The joiners that Persian and emoji are spelt with, and emoji that are newer than Python's tables."""
_IDLE_JOINERS = re.compile("(?<![\u0600-\u1fff\u2190-\U0001faff])[\u200c\u200d]+")


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    style: TextStyle
    cut: bool = False


def say(template: str, **values: object) -> str:
    """Fills in a message. A name from `assets/art/icons`, such as `{heart}`, becomes that icon."""
    return template.format_map(_MARKS | values)


def printable(text: str) -> str:
    """A player's text on one line, without the characters that a font cannot take or that draw nothing."""
    spaced = (" " if character.isspace() else character for character in text)
    kept = "".join(character for character in spaced if character.isprintable() or _ALSO_DRAWN.match(character))
    clean = _IDLE_JOINERS.sub("", unicodedata.normalize("NFC", kept))
    # What is taken out may have stood between a letter and its accent.
    return text if clean == text else printable(clean)


def runs(text: str) -> list[str]:
    """The text cut into plain stretches and single icons."""
    return [run for run in _AROUND_ICONS.split(text) if run]


def icon_width(style: TextStyle) -> float:
    return max(style.size + 3, 18) + 2


@lru_cache(maxsize=4096)
def width_of(text: str, style: TextStyle) -> float:
    return sum(
        icon_width(style) if run in ICONS else sum(_length(stretch, style) for stretch in stretches(run, style.face))
        for run in runs(text)
    )


def caret_offset(text: str, place: int, style: TextStyle) -> float:
    """How far from the left a caret stands that has so many characters before it. In Arabic it moves leftwards."""
    line = stretches(text, style.face)
    before = (stretch for stretch in line if stretch.start < max(place, 1))
    if (here := max(before, key=lambda stretch: stretch.start, default=None)) is None:
        return 0
    left = sum(_length(stretch, style) for stretch in line[: line.index(here)])
    passed = _length(here._replace(text=here.text[: place - here.start]), style) if place else 0
    return left + (_length(here, style) - passed if here.backwards else passed)


def _length(stretch: Stretch, style: TextStyle) -> float:
    return stretch.width(_MEASURING_SIZE) * style.size / _MEASURING_SIZE


@lru_cache(maxsize=2048)
def fit(text: str, style: TextStyle, width: float, height: float, growth: float = 1) -> Fitted:
    """Grows the text if there is room. Else wraps it, shrinks it, breaks and narrows it, and only then cuts it."""
    for larger in range(round(style.size * growth), int(style.size), -1):
        grown = style._replace(size=larger)
        lines = wrap(text, grown, width, break_words=False)
        tall = (len(lines) * LINE_HEIGHT - _LEADING) * larger
        if tall <= height and all(width_of(line, grown) <= width for line in lines):
            return Fitted(lines, grown)
    size = style.size
    while True:
        style = style._replace(size=size)
        room = max(1, int(height / (size * LINE_HEIGHT)))
        lines = wrap(text, style, width, break_words=False)
        if len(lines) <= room and all(width_of(line, style) <= width for line in lines):
            return Fitted(lines, style)
        if size <= SMALLEST_TYPE:
            break
        size = max(SMALLEST_TYPE, size - 1)
    for narrowing in (0.86, _NARROWEST):
        lines = wrap(text, style, width / narrowing)
        if len(lines) <= room:
            return Fitted(lines, style)
    lines = tuple(_broken(text.replace("\n", " "), style, width / _NARROWEST))
    if len(lines) <= room:
        return Fitted(lines, style)
    last = "".join(lines[room - 1 : room + 1])
    while last and width_of(last + "…", style) > width / _NARROWEST:
        last = last[:-1]
    return Fitted((*lines[: room - 1], last.rstrip() + "…"), style, cut=True)


@lru_cache(maxsize=2048)
def wrap(text: str, style: TextStyle, width: float, *, break_words: bool = True) -> tuple[str, ...]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for word in paragraph.split(" "):
            if line and width_of(f"{line} {word}", style) <= width:
                line += " " + word
                continue
            if line:
                lines.append(line)
            *full, line = _broken(word, style, width) if break_words else [word]
            lines += full
        lines.append(line)
    return tuple(lines)


def size_of(text: str, style: TextStyle, widest: float) -> tuple[float, float]:
    """The box that the text needs, wrapped to this width."""
    lines = wrap(text, style, widest)
    return int(max(width_of(line, style) for line in lines)) + 2, int(len(lines) * style.size * LINE_HEIGHT) + 1


def _broken(text: str, style: TextStyle, width: float) -> list[str]:
    """Lines that are filled to the last letter, wherever that falls."""
    if width_of(text, style) <= width:
        return [text]
    lines = [""]
    for character in text:
        if lines[-1] and width_of(lines[-1] + character, style) > width:
            lines.append("")
        lines[-1] += character
    return lines
