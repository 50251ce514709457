"""Turns figures and lines of text into surfaces."""

import math
from collections.abc import Iterable
from itertools import product, takewhile
from typing import NamedTuple

import pygame

from game.ui.kit.geometry import Box
from game.ui.kit.render.rasteriser import draw_svg
from game.ui.kit.svg import Figure, Shadow, art
from game.ui.kit.text.stretches import stretches
from game.ui.kit.text.typeset import ICONS, icon_width, runs
from game.ui.kit.theme import INK, TextStyle, Typeface


class Sprite(NamedTuple):
    """A surface, and where its top left corner is from its origin, in pixels.

    Its colours are premultiplied by its alpha, so that scaling and turning leave no fringe.
    """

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
    else:
        sprite = _blurred(figure.shadow, figure.bounds, scale) if figure.shadow else _blank(figure.bounds, scale)
    if figure.markup:
        draw_svg(figure.markup, sprite.surface, (sprite.left, sprite.top), scale)
    # A clear rim is left, for a smooth edge when it is turned.
    return _cropped(sprite, sprite.surface.get_bounding_rect().inflate(4, 4))


def draw_icon(size: int, share: float = 1) -> pygame.Surface:
    """The program's own, for the system, which takes plain alpha. It fills this share of the width."""
    figure, surface = art("icon"), _clear((size, size))
    draw_svg(figure.markup, surface, (-size / 2, -size / 2), share * size / figure.bounds.w, premultiplied=False)
    return surface


def draw_backdrop(size: tuple[int, int]) -> Sprite:
    """The dusk sky, cropped to fill the window."""
    figure, surface = art("backdrop"), _clear(size)
    scale = max((size[0] + 2) / figure.bounds.w, (size[1] + 2) / figure.bounds.h)
    draw_svg(figure.markup, surface, (-size[0] / 2, -size[1] / 2), scale)
    return Sprite(surface, 0, 0)


def lay(source: pygame.Surface, target: pygame.Surface, corner: tuple[int, int], alpha: int = 255) -> None:
    """A premultiplied blit. That takes no notice of `set_alpha`."""
    if alpha < 255:
        source = source.copy()
        source.fill([alpha] * 4, special_flags=pygame.BLEND_RGBA_MULT)
    target.blit(source, corner, special_flags=pygame.BLEND_PREMULTIPLIED)


def draw_line(text: str, style: TextStyle, scale: float, widest: int) -> Sprite:
    """The origin is at the left, halfway up a capital letter. Text wider than `widest` pixels is narrowed."""
    pixels = round(style.size * scale)
    baseline = round(style.size * scale * (0.35 if style.face is Typeface.DISPLAY else 0.32))
    reach = math.ceil(style.size * scale) + 3
    pieces, x = [], 0
    for run in runs(text):
        if run in ICONS:
            icon = art(f"icons/{ICONS[run]}")
            drawn = draw_figure(icon, scale * (icon_width(style) - 2) / icon.bounds.w)
            advance = round(icon_width(style) * scale)
            pieces.append((drawn.surface, (x + advance // 2 + drawn.left, reach + drawn.top)))
            x += advance
            continue
        for stretch in stretches(run, style.face):
            # A stretch of marks that have no width makes `render` raise.
            if advance := stretch.width(pixels):
                letters, ascent = stretch.drawn(pixels, style.colour)
                pieces.append((letters, (x, reach + baseline - ascent)))
                x += advance
    surface = _clear((max(x, 1), 2 * reach))
    surface.fblits(pieces, pygame.BLEND_PREMULTIPLIED)
    ink = surface.get_bounding_rect()
    line = _cropped(Sprite(surface, 0, -reach), pygame.Rect(0, ink.y - 2, surface.width, ink.h + 4))
    if x > widest > 0:
        line = stretched(line, (widest, line.surface.height))
    return _outlined(line, style.outline * scale) if style.outline else line


def stretched(sprite: Sprite, size: tuple[int, int]) -> Sprite:
    """To this many pixels, about its origin."""
    left, top = sprite.left * size[0] / sprite.surface.width, sprite.top * size[1] / sprite.surface.height
    return Sprite(pygame.transform.smoothscale(sprite.surface, size), round(left), round(top))


def spun(sprite: Sprite, angle: float, zoom: float) -> Sprite:
    """Turned clockwise and scaled about its origin. Softer than drawing afresh, so it is for things that move."""
    if not angle:
        return stretched(sprite, (math.ceil(sprite.surface.width * zoom), math.ceil(sprite.surface.height * zoom)))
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
        piece = _clear((len(columns) + across * (x in columns), len(rows) + down * (y in rows)))
        for (from_x, w, to_x, to_w), (from_y, h, to_y, to_h) in product(wide, tall):
            place = piece.subsurface(to_x, to_y, to_w, to_h)
            pygame.transform.scale(surface.subsurface(from_x, from_y, w, h), place.size, place)
        corner = columns.start + across * (columns.start > x), rows.start + down * (rows.start > y)
        return Sprite(piece, small.left + corner[0], small.top + corner[1])

    sides = [(range(width), rows) for rows in (range(top), range(bottom, height))]
    sides += [(columns, range(top, bottom)) for columns in (range(left), range(right, width))]
    middle = pygame.Rect(small.left + left, small.top + top, right - left + across, bottom - top + down)
    straight = bytes(min(255, round(255 * part / max(colour.a, 1))) for part in (colour.r, colour.g, colour.b))
    return Sliced([side(*spans) for spans in sides if all(spans)], middle, "#" + straight.hex(), colour.a / 255)


def _strips(span: range, repeated: int, more: int) -> list[tuple[int, int, int, int]]:
    """Each one's start and length, in the small shape and in the side that is made of this span."""
    if repeated not in span:
        return [(span.start, len(span), 0, len(span))]
    before, after = repeated - span.start, span.stop - repeated - 1
    strips = (span.start, before, 0, before), (repeated, 1, before, 1 + more)
    return [strip for strip in (*strips, (repeated + 1, after, before + 1 + more, after)) if strip[1]]


def _cropped(sprite: Sprite, area: pygame.Rect) -> Sprite:
    area = area.clip(sprite.surface.get_rect())
    return Sprite(sprite.surface.subsurface(area).copy(), sprite.left + area.x, sprite.top + area.y)


def _clear(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA, 32)


def _blank(bounds: Box, scale: float) -> Sprite:
    left, top = math.floor(bounds.x * scale), math.floor(bounds.y * scale)
    right, bottom = math.ceil(bounds.right * scale), math.ceil(bounds.bottom * scale)
    return Sprite(_clear((max(right - left, 1), max(bottom - top, 1))), left, top)


def _blurred(shadow: Shadow, bounds: Box, scale: float) -> Sprite:
    # Blurring is slow, and a blur has no detail to lose: do it small, then enlarge.
    spread = 0.7 * shadow.blur * scale
    step = max(1, round(spread / 1.3))
    surface, left, top = _blank(bounds.inset(-shadow.blur * 2.5), scale / step)
    draw_svg(shadow.markup, surface, (left, top), scale / step)
    # Each pass adds two thirds of a pixel to the square of the spread.
    for _ in range(max(1, round(1.5 * (spread / step) ** 2 - 0.4))):
        surface = pygame.transform.box_blur(surface, 1)
    surface = _silhouette(surface, shadow.colour, shadow.opacity)
    if step > 1:
        # Enlarging runs from the middle of the first pixel to the middle of the last.
        surface = pygame.transform.smoothscale(surface, [(length - 1) * step for length in surface.size])
    return Sprite(surface, left * step + step // 2, top * step + step // 2)


def _silhouette(shape: pygame.Surface, colour: str, opacity: float = 1) -> pygame.Surface:
    shape = shape.copy()
    shape.fill((255, 255, 255, 0), special_flags=pygame.BLEND_RGBA_MAX)
    shape.fill(f"{colour}{round(255 * opacity):02x}", special_flags=pygame.BLEND_RGBA_MULT)
    return shape.premul_alpha()


def _outlined(line: Sprite, radius: float) -> Sprite:
    letters = line.surface
    edge, silhouette = math.ceil(radius), _silhouette(letters, INK)
    surface = _clear((letters.width + 2 * edge, letters.height + 3 * edge))
    for step in range(24):
        offset = pygame.Vector2(radius, 0).rotate(step * 15)
        for drop in (0, round(radius * 0.6)):
            lay(silhouette, surface, (edge + round(offset.x), edge + round(offset.y) + drop))
    lay(letters, surface, (edge, edge))
    return Sprite(surface, -edge, line.top - edge)
