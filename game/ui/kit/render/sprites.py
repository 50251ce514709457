"""Turns figures and lines of text into surfaces."""

import io
import math
from itertools import product
from typing import NamedTuple

import pygame

from game.ui.kit.geometry import Box
from game.ui.kit.svg import Figure, Shadow, art
from game.ui.kit.text.typeset import ICONS, font, icon_width, runs
from game.ui.kit.theme import INK, TextStyle, Typeface


class Sprite(NamedTuple):
    """A surface, and where its top left corner is from its origin, in pixels."""

    surface: pygame.Surface
    left: int
    top: int


def draw_figure(figure: Figure, scale: float) -> Sprite:
    if figure.shadow is None:
        sprite = _rasterise(figure.markup, figure.bounds, scale)
    else:
        sprite = _blurred(figure.shadow, figure.bounds, scale)
        if figure.markup:
            over = _rasterise(figure.markup, figure.bounds, scale)
            sprite.surface.blit(over.surface, (over.left - sprite.left, over.top - sprite.top))
    sprite = _cropped(sprite)
    return _padded(sprite, *figure.padding) if any(figure.padding) else sprite


def draw_backdrop(size: tuple[int, int], dim: float) -> Sprite:
    """The dusk sky, cropped to fill the window."""
    figure = art("backdrop")
    scale = max(size[0] / figure.bounds.w, size[1] / figure.bounds.h)
    sky = _rasterise(figure.markup, figure.bounds, scale).surface
    surface = pygame.Surface(size)
    surface.blit(sky, sky.get_rect(center=surface.get_rect().center))
    if dim:
        surface.fill([round(255 * (1 - dim))] * 3, special_flags=pygame.BLEND_RGB_MULT)
    return Sprite(surface, 0, 0)


def draw_wash(size: tuple[int, int], colour: str) -> Sprite:
    surface = pygame.Surface(size)
    surface.fill(colour)
    return Sprite(surface, 0, 0)


def draw_line(text: str, style: TextStyle, scale: float, widest: int) -> Sprite:
    """The origin is at the left, halfway up a capital letter. Text wider than `widest` pixels is narrowed."""
    typeface = font(style.face, round(style.size * scale))
    baseline = round(style.size * scale * (0.35 if style.face is Typeface.DISPLAY else 0.32))
    reach = math.ceil(style.size * scale) + 3
    pieces, x = [], 0
    for run in runs(text):
        if run in ICONS:
            icon = art(f"icons/{ICONS[run]}")
            drawn = _rasterise(icon.markup, icon.bounds, scale * (icon_width(style) - 2) / icon.bounds.w)
            advance = round(icon_width(style) * scale)
            pieces.append((drawn.surface, (x + advance // 2 + drawn.left, reach + drawn.top)))
            x += advance
        # A run of marks that have no width makes `render` raise.
        elif advance := typeface.size(run)[0]:
            pieces.append((typeface.render(run, True, style.colour), (x, reach + baseline - typeface.get_ascent())))
            x += advance
    surface = _clear((max(x, 1), 2 * reach), style.colour)
    surface.blits(pieces)
    if x > widest > 0:
        surface = pygame.transform.smoothscale(surface, (widest, surface.height))
    return _outlined(surface, style.outline * scale, reach) if style.outline else Sprite(surface, 0, -reach)


def stretched(sprite: Sprite, size: tuple[int, int]) -> Sprite:
    """To this many pixels, about its origin."""
    left, top = sprite.left * size[0] / sprite.surface.width, sprite.top * size[1] / sprite.surface.height
    return Sprite(pygame.transform.smoothscale(sprite.surface, size), round(left), round(top))


def spun(sprite: Sprite, angle: float, zoom: float) -> Sprite:
    """Turned clockwise and scaled about its origin. Softer than drawing afresh, so it is for things that move."""
    surface = pygame.transform.rotozoom(sprite.surface, -angle, zoom)
    middle = pygame.Vector2(sprite.left + sprite.surface.width / 2, sprite.top + sprite.surface.height / 2)
    middle = middle.rotate(angle) * zoom
    return Sprite(surface, round(middle.x - surface.width / 2), round(middle.y - surface.height / 2))


def _cropped(sprite: Sprite) -> Sprite:
    """A clear rim is left, for a smooth edge when it is turned."""
    seen = sprite.surface.get_bounding_rect().inflate(4, 4).clip(sprite.surface.get_rect())
    return Sprite(sprite.surface.subsurface(seen).copy(), sprite.left + seen.x, sprite.top + seen.y)


def _padded(sprite: Sprite, across: int, down: int) -> Sprite:
    def strips(length: int, more: int) -> list[tuple[int, int, int, int]]:
        """Each one's start and length, before and after."""
        half, rest = length // 2, length - length // 2 - 1
        return [(0, half, 0, half), (half, 1, half, 1 + more), (half + 1, rest, half + 1 + more, rest)]

    small = sprite.surface
    surface = pygame.Surface((small.width + across, small.height + down), pygame.SRCALPHA, small)
    for (x, w, to_x, to_w), (y, h, to_y, to_h) in product(strips(small.width, across), strips(small.height, down)):
        pygame.transform.scale(small.subsurface(x, y, w, h), (to_w, to_h), surface.subsurface(to_x, to_y, to_w, to_h))
    return sprite._replace(surface=surface)


def _clear(size: tuple[int, int], colour: str) -> pygame.Surface:
    """Transparent, but of this colour, so that scaling leaves no dark fringe."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    surface.fill(colour + "00")
    return surface


def _rasterise(markup: str, bounds: Box, scale: float) -> Sprite:
    left, top = math.floor(bounds.x * scale), math.floor(bounds.y * scale)
    width, height = max(math.ceil(bounds.right * scale) - left, 1), max(math.ceil(bounds.bottom * scale) - top, 1)
    view = f"{left / scale} {top / scale} {width / scale} {height / scale}"
    source = f'<svg width="{width}" height="{height}" viewBox="{view}">{markup}</svg>'
    return Sprite(pygame.image.load(io.BytesIO(source.encode()), "figure.svg").convert_alpha(), left, top)


def _blurred(shadow: Shadow, bounds: Box, scale: float) -> Sprite:
    # Blurring is slow, and a blur has no detail to lose: do it small, then enlarge.
    step = max(1, round(shadow.blur * scale * 0.7 / 2))
    small = _rasterise(shadow.markup, bounds.inset(-shadow.blur * 2.5), scale / step)
    surface = small.surface
    surface.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    for _ in range(2):
        surface = pygame.transform.box_blur(surface, 2)
    surface.fill(f"{shadow.colour}{round(255 * shadow.opacity):02x}", special_flags=pygame.BLEND_RGBA_MULT)
    surface = pygame.transform.smoothscale(surface, (surface.width * step, surface.height * step))
    return Sprite(surface, small.left * step, small.top * step)


def _outlined(letters: pygame.Surface, radius: float, reach: int) -> Sprite:
    edge = math.ceil(radius)
    silhouette = letters.copy()
    silhouette.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    silhouette.fill(INK + "00", special_flags=pygame.BLEND_RGBA_ADD)
    surface = _clear((letters.width + 2 * edge, letters.height + 3 * edge), INK)
    for step in range(24):
        offset = pygame.Vector2(radius, 0).rotate(step * 15)
        for drop in (0, round(radius * 0.6)):
            surface.blit(silhouette, (edge + round(offset.x), edge + round(offset.y) + drop))
    surface.blit(letters, (edge, edge))
    return Sprite(surface, -edge, -reach - edge)
