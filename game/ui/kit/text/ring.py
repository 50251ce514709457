"""The ring of å in the display face. Its own is so small, and so near the letter, that small type reads as á."""

from functools import lru_cache

import pygame

_DIAMETER = 0.3
_SMALLEST = 4
_HOLE = 0.46
_FINER = 8


def headroom(text: str) -> int:
    """The pixels that are added over the line. The smallest type has no room of its own for an open ring."""
    return _SMALLEST if "å" in text else 0


def render_with_rings(typeface: pygame.Font, text: str, colour: str) -> pygame.Surface:
    """Each å is an a, under a ring that is drawn on whole pixels and so stays open."""
    bare, room = text.replace("å", "a"), headroom(text)
    letters = typeface.render(bare, True, colour)
    if not (room and (letter_a := typeface.metrics("a")[0])):
        return letters
    surface = pygame.Surface((letters.width, letters.height + room), pygame.SRCALPHA)
    surface.blit(letters, (0, room))
    left, right, _bottom, top, advance = letter_a
    ring = _ring(max(_SMALLEST, round(typeface.point_size * _DIAMETER + 0.3)), colour)
    y = room + typeface.get_ascent() - top - ring.height - max(1, round(typeface.point_size / 28))
    for end in (place for place, letter in enumerate(text, 1) if letter == "å"):
        surface.blit(ring, (typeface.size(bare[:end])[0] - advance + (left + right - ring.width + 1) // 2, y))
    return surface


@lru_cache(maxsize=64)
def _ring(diameter: int, colour: str) -> pygame.Surface:
    hole = diameter - 2 * max(1, round(diameter * (1 - _HOLE) / 2 - 0.2))
    large = pygame.Surface((diameter * _FINER,) * 2, pygame.SRCALPHA)
    large.fill(colour + "00")
    pygame.draw.circle(large, colour, large.get_rect().center, large.width / 2 + 1)
    pygame.draw.circle(large, colour + "00", large.get_rect().center, hole * _FINER / 2)
    return pygame.transform.smoothscale(large, (diameter, diameter))
