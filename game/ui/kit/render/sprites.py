"""Turns figures and lines of text into surfaces."""

import io
import math
import re
from collections.abc import Iterable
from itertools import product, takewhile
from typing import NamedTuple

import pygame

from game.ui.kit.geometry import Box
from game.ui.kit.svg import Figure, Shadow, art
from game.ui.kit.text.ring import render_with_rings
from game.ui.kit.text.typeset import ICONS, font, icon_width, runs
from game.ui.kit.theme import INK, TextStyle, Typeface

_SKY_SCALE = 0.25


class Sprite(NamedTuple):
    """A surface, and where its top left corner is from its origin, in pixels."""

    surface: pygame.Surface
    left: int
    top: int

    @property
    def pixels(self) -> int:
        return self.surface.width * self.surface.height


class Sliced(NamedTuple):
    """A large shape as its rim and its middle, which is of one colour and so needs no pixels."""

    rim: list[Sprite]
    middle: pygame.Rect
    colour: str
    opacity: float

    @property
    def pixels(self) -> int:
        return sum(side.pixels for side in self.rim)


def draw_figure(figure: Figure, scale: float, ground: Sprite | None = None) -> Sprite:
    if ground:
        sprite = ground._replace(surface=ground.surface.copy())
    elif figure.shadow:
        sprite = _blurred(figure.shadow, figure.bounds, scale)
    else:
        return _cropped(_rasterise(figure.markup, figure.bounds, scale))
    if figure.markup:
        over = _rasterise(figure.markup, figure.bounds, scale)
        sprite.surface.blit(over.surface, (over.left - sprite.left, over.top - sprite.top))
    return _cropped(sprite)


def draw_backdrop(size: tuple[int, int]) -> Sprite:
    """The dusk sky, cropped to fill the window."""
    figure = art("backdrop")
    scale = max(size[0] / figure.bounds.w, size[1] / figure.bounds.h)
    # Its rectangles are the sky's gradients, which are slow to draw and have no detail: draw them small.
    sky = _rasterise(re.sub("<(path|ellipse) .*?/>", "", figure.markup), figure.bounds, _SKY_SCALE).surface
    land = _rasterise(re.sub("<rect .*?/>", "", figure.markup), figure.bounds, scale).surface
    surface = pygame.Surface(size)
    for layer in (pygame.transform.smoothscale(sky, land.size), land):
        surface.blit(layer, land.get_rect(center=surface.get_rect().center))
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
            is_display = style.face is Typeface.DISPLAY
            letters = (
                render_with_rings(typeface, run, style.colour)
                if is_display
                else typeface.render(run, True, style.colour)
            )
            pieces.append((letters, (x, reach + baseline - typeface.get_ascent())))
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


def sliced(small: Sprite, centre: tuple[int, int], across: int, down: int) -> Sliced:
    """A convex shape made so many pixels wider and taller, by repeating the column and the row through `centre`."""
    surface, x, y = small.surface, centre[0] - small.left, centre[1] - small.top
    (width, height), colour = surface.size, surface.get_at((x, y))

    def plain(points: Iterable[tuple[int, int]]) -> int:
        return len(list(takewhile(lambda point: surface.get_at(point) == colour, points)))

    left = x + 1 - plain(product(range(x, -1, -1), [y]))
    right = x + plain(product(range(x, width), [y]))
    top = y + 1 - plain(point for row in range(y, -1, -1) for point in ((left, row), (right - 1, row))) // 2
    bottom = y + plain(point for row in range(y, height) for point in ((left, row), (right - 1, row))) // 2

    def side(columns: range, rows: range) -> Sprite:
        wide, tall = _strips(columns, x, across), _strips(rows, y, down)
        piece = pygame.Surface(
            (len(columns) + across * (x in columns), len(rows) + down * (y in rows)), pygame.SRCALPHA, surface
        )
        for (from_x, w, to_x, to_w), (from_y, h, to_y, to_h) in product(wide, tall):
            place = piece.subsurface(to_x, to_y, to_w, to_h)
            pygame.transform.scale(surface.subsurface(from_x, from_y, w, h), place.size, place)
        corner = columns.start + across * (columns.start > x), rows.start + down * (rows.start > y)
        return Sprite(piece, small.left + corner[0], small.top + corner[1])

    sides = [(range(width), rows) for rows in (range(top), range(bottom, height))]
    sides += [(columns, range(top, bottom)) for columns in (range(left), range(right, width))]
    middle = pygame.Rect(small.left + left, small.top + top, right - left + across, bottom - top + down)
    return Sliced(
        [side(*spans) for spans in sides if all(spans)], middle, "#" + bytes(colour)[:3].hex(), colour.a / 255
    )


def _strips(span: range, repeated: int, more: int) -> list[tuple[int, int, int, int]]:
    """Each one's start and length, in the small shape and in the side that is made of this span."""
    if repeated not in span:
        return [(span.start, len(span), 0, len(span))]
    before, after = repeated - span.start, span.stop - repeated - 1
    strips = (span.start, before, 0, before), (repeated, 1, before, 1 + more)
    return [strip for strip in (*strips, (repeated + 1, after, before + 1 + more, after)) if strip[1]]


def _cropped(sprite: Sprite) -> Sprite:
    """A clear rim is left, for a smooth edge when it is turned."""
    seen = sprite.surface.get_bounding_rect().inflate(4, 4).clip(sprite.surface.get_rect())
    return Sprite(sprite.surface.subsurface(seen).copy(), sprite.left + seen.x, sprite.top + seen.y)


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
    spread = 0.7 * shadow.blur * scale
    step = max(1, round(spread / 1.3))
    surface, left, top = _rasterise(shadow.markup, bounds.inset(-shadow.blur * 2.5), scale / step)
    surface.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    # Each pass adds two thirds of a pixel to the square of the spread.
    for _ in range(max(1, round(1.5 * (spread / step) ** 2 - 0.4))):
        surface = pygame.transform.box_blur(surface, 1)
    surface.fill(f"{shadow.colour}{round(255 * shadow.opacity):02x}", special_flags=pygame.BLEND_RGBA_MULT)
    if step > 1:
        # Enlarging runs from the middle of the first pixel to the middle of the last.
        surface = pygame.transform.smoothscale(surface, [(length - 1) * step for length in surface.size])
    return Sprite(surface, left * step + step // 2, top * step + step // 2)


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
