"""Cuts a text into stretches of one font and one direction, and draws each."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import accumulate, groupby
from typing import NamedTuple

import pygame

from game.ui.kit.text.fonts import Source, font, is_bitmap, own_face_with, system_fonts_with
from game.ui.kit.text.ring import headroom, render_with_rings
from game.ui.kit.text.scripts import inked, letters, right_to_left, script_of
from game.ui.kit.theme import INK, Typeface

PLAIN = re.compile("[\n -~\xa0-®°-ÿ–—‘’“”…−•]*")  # noqa: RUF001
"""Every typeface of ours has these."""
_EMOJI_HEIGHT = 1.1
_FINE = 64
"""The size at which a code's box is drawn, before it is shrunk."""


class Stretch(NamedTuple):
    text: str
    start: int
    """Its place in the whole text."""
    source: Source | None
    """With None, no font has it, and its code is drawn in a box."""
    script: str = ""
    backwards: bool = False

    def width(self, pixels: int) -> int:
        if self.source is None:
            return round(_code_box(self.text[0], INK).width * pixels / _FINE)
        typeface, zoom = self._font(self.source, pixels)
        return round(typeface.size(self.text)[0] * zoom)

    def drawn(self, pixels: int, colour: str) -> tuple[pygame.Surface, int]:
        """Premultiplied, and with its height above the baseline. It must have a width."""
        if self.source is None:
            surface, ascent, zoom = _code_box(self.text[0], colour), _FINE * 0.92, pixels / _FINE
        else:
            typeface, zoom = self._font(self.source, pixels)
            ascent = typeface.get_ascent()
            if self.source is Typeface.DISPLAY:
                surface, ascent = render_with_rings(typeface, self.text, colour), ascent + headroom(self.text)
            else:
                surface = typeface.render(self.text, True, colour)
        surface = surface.premul_alpha()
        return surface if zoom == 1 else pygame.transform.smoothscale_by(surface, zoom), round(ascent * zoom)

    def _font(self, source: Source, pixels: int) -> tuple[pygame.Font, float]:
        """And by how much what it draws must be scaled."""
        typeface = font(source, pixels)
        if isinstance(source, Typeface):
            return typeface, 1
        typeface.set_script(self.script)
        typeface.set_direction(pygame.DIRECTION_RTL if self.backwards else pygame.DIRECTION_LTR)
        return typeface, pixels * _EMOJI_HEIGHT / typeface.get_height() if is_bitmap(source) else 1


def stretches(text: str, face: Typeface) -> tuple[Stretch, ...]:
    """From left to right."""
    return (Stretch(text, 0, face),) if PLAIN.fullmatch(text) else _mixed(text, face)


def stops(text: str) -> list[int]:
    """The places between its letters, where a caret may stand."""
    return [0, *accumulate(map(len, letters(text)))]


@lru_cache(maxsize=1024)
def _mixed(text: str, face: Typeface) -> tuple[Stretch, ...]:
    joined: list[Stretch] = []
    for letter in _letters(text, face):
        last = joined[-1] if joined else None
        if last and letter.source and last[2:] == letter[2:]:
            joined[-1] = last._replace(text=last.text + letter.text)
        else:
            joined.append(letter)
    phrases = groupby(joined, lambda stretch: stretch.backwards)
    return tuple(stretch for backwards, phrase in phrases for stretch in list(phrase)[:: -1 if backwards else 1])


def _letters(text: str, face: Typeface) -> Iterator[Stretch]:
    own = {ink: face if PLAIN.fullmatch(ink) else own_face_with(ink, face) for ink in map(inked, set(letters(text)))}
    theirs = system_fonts_with(ink for ink, source in own.items() if source is None)
    backwards, start = right_to_left(text), 0
    for letter in letters(text):
        ink = inked(letter)
        if source := own[ink]:
            yield Stretch(letter, start, source, "", start in backwards)
        elif file := theirs[ink]:
            yield Stretch(letter, start, file, script_of(letter), start in backwards)
        else:
            for place, part in enumerate(letter, start):
                if inked(part):
                    yield Stretch(part, place, face if PLAIN.fullmatch(part) else None, "", start in backwards)
        start += len(letter)


@lru_cache(maxsize=64)
def _code_box(character: str, colour: str) -> pygame.Surface:
    """Its number in two rows, so that names which no font can draw still differ."""
    half = 2 if ord(character) <= 0xFFFF else 3
    code, typeface = f"{ord(character):0{2 * half}X}", font(Typeface.NAME, 38)
    box = pygame.Surface((23 * half + 22, 76), pygame.SRCALPHA)
    box.fill(colour + "00")
    pygame.draw.rect(box, colour, box.get_rect().inflate(-6, 0), 3, 9)
    for place, digit in enumerate(code):
        figure = typeface.render(digit, True, colour)
        box.blit(figure, figure.get_rect(center=(23 * (place % half) + 22, 31 * (place // half) + 22)))
    return box
