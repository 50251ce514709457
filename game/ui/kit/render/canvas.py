"""What a scene draws on: it takes logical units, and lists the blits that make the picture."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Literal, NamedTuple

import pygame

from game.ui.kit.geometry import Box, Point, Viewport
from game.ui.kit.prefs import DisplayPrefs
from game.ui.kit.render import sprites
from game.ui.kit.render.sprite_cache import SpriteCache
from game.ui.kit.render.sprites import Sprite
from game.ui.kit.svg import Figure, art
from game.ui.kit.text.typeset import LINE_HEIGHT, fit, width_of
from game.ui.kit.theme import DEEP, INK, TextStyle

Align = Literal["left", "centre", "right"]
Area = tuple[int, int, int, int]
_SHARE_BEFORE = {"left": 0.0, "centre": 0.5, "right": 1.0}


class Blit(NamedTuple):
    source: pygame.Surface | str
    """A picture, or a plain colour."""
    corner: tuple[int, int]
    alpha: int
    area: Area
    """The pixels that it may touch."""


class Written(NamedTuple):
    text: str
    box: Box
    style: TextStyle
    wanted: float
    """The size that the player's setting asks for."""
    cut: bool
    ink: list[Blit]
    is_picture: bool


class Canvas:
    def __init__(self, viewport: Viewport, cache: SpriteCache, prefs: DisplayPrefs) -> None:
        self.viewport = viewport
        self.prefs = prefs
        self.blits: list[Blit] = []
        self.written: list[Written] = []
        self._cache = cache
        self._clip: pygame.Rect | None = None
        self._opacity = 1.0
        self._is_picture = False

    def figure(
        self,
        figure: Figure,
        at: Point,
        *,
        scale: float = 1,
        opacity: float = 1,
        angle: float = 0,
        zoom: float = 1,
        stretch: Point = (1, 1),
    ) -> None:
        """`scale` draws the figure afresh at another size. `angle`, `zoom` and `stretch` are quick, for motion."""
        if opacity * self._opacity <= 0:
            return
        pixels = self.viewport.scale * scale
        sprite = whole = self._sprite(figure, pixels)
        if stretch != (1, 1):
            size = max(1, round(whole.surface.width * stretch[0])), max(1, round(whole.surface.height * stretch[1]))
            sprite = self._cache.fleeting.get((whole, size), lambda: sprites.stretched(whole, size))
        self._put(sprite, self.viewport.to_pixels(at), opacity, angle, zoom)

    def rectangle(self, shape: Callable[[float, float], Figure], box: Box, ends: float) -> None:
        """`shape` draws it at any width and height. It must be all alike further than `ends` from its corners.

        Only the corners are rasterised, and boxes of every size share them.
        """
        scale, (x, y) = self.viewport.scale, self.viewport.to_pixels(box.corner)
        width, height, most = round(box.w * scale), round(box.h * scale), round(2 * ends * scale)
        w, h = min(width, most), min(height, most)
        small = shape(w / scale, h / scale)
        if (w, h) == (width, height) or not (w > 0 < h):
            self.figure(small, box.corner)
        elif self._opacity > 0:
            rim, middle, colour, opacity = self._cache.get(
                (small, width, height),
                lambda: sprites.sliced(self._sprite(small, scale), (w // 2, h // 2), width - w, height - h),
            )
            self._blit(colour, (x + middle.x, y + middle.y), middle.size, opacity)
            for surface, left, top in rim:
                self._blit(surface, (x + left, y + top), surface.size)

    def art(
        self, name: str, centre: Point, width: float, *, opacity: float = 1, angle: float = 0, zoom: float = 1
    ) -> None:
        figure = art(name)
        self.figure(figure, centre, scale=width / figure.bounds.w, opacity=opacity, angle=angle, zoom=zoom)

    def standing_art(self, name: str, centre: Point, width: float, swell: float, shrunk_from: float = 0) -> None:
        """Taller by a share of its height, with its feet where they were.

        Given a greater width at which it is on screen anyway, that sprite is shrunk, which is quicker than drawing.
        """
        figure, drawn = art(name), max(width, shrunk_from)
        middle = centre[0], centre[1] - swell * figure.bounds.h * width / figure.bounds.w / 2
        self.figure(figure, middle, scale=drawn / figure.bounds.w, stretch=(width / drawn, width / drawn * (1 + swell)))

    def glyph(self, name: str, centre: Point, colour: str = INK, size: float = 22) -> None:
        figure = _tinted(name, colour)
        self.figure(figure, centre, scale=size / figure.bounds.w)

    def backdrop(self, dim: float = 0) -> None:
        size = self.viewport.size
        self._put(self._cache.get("backdrop", lambda: sprites.draw_backdrop(size)), (0, 0))
        self.wash(dim, "black")

    def wash(self, opacity: float, colour: str = DEEP) -> None:
        """Darkens all that has been drawn."""
        self._blit(colour, (0, 0), self.viewport.size, opacity)

    def text(self, text: str, box: Box, style: TextStyle, align: Align = "left", *, top: bool = False) -> float:
        """Fits the text into the box, centred from top to bottom unless `top`. Returns the width that it took."""
        if not self._opacity:
            return 0
        growth = 1 if self._is_picture else self.prefs.text_scale
        wanted, under = round(style.size * growth), len(self.blits)
        lines, style, cut = fit(text, style, box.w, box.h, growth)
        pitch = style.size * LINE_HEIGHT
        first = box.y + pitch / 2 if top else box.cy - pitch * (len(lines) - 1) / 2
        share = _SHARE_BEFORE[align]
        x = box.x + box.w * share
        inked = max(self._line(line, (x, first + n * pitch), style, share, box.w) for n, line in enumerate(lines))
        width = min(box.w, max(width_of(line, style) for line in lines))
        taken = Box(box.x + (box.w - width) * share, first - pitch / 2, width, pitch * len(lines))
        self.written.append(Written(text, taken, style, wanted, cut, self.blits[under:], self._is_picture))
        # Hinting makes small type wider than it measures, and what follows on the line must clear it.
        return max(width, inked)

    def label(self, text: str, centre: Point, style: TextStyle, *, angle: float = 0, zoom: float = 1) -> None:
        """For numbers and single letters, which need no fitting. They grow less than text, to stay on their badges."""
        wanted = (
            style.size if self._is_picture else self.prefs.by_text(style.size, min(style.size + 5, style.size * 1.25))
        )
        style = style._replace(size=wanted) if self.prefs.text_scale > 1 else style
        box, under = Box.around(centre, width_of(text, style), style.size), len(self.blits)
        self._line(text, centre, style, 0.5, 0, angle, zoom)
        self.written.append(
            Written(text, box, style, self.grown(style).size, False, self.blits[under:], self._is_picture)
        )

    def cover(self, box: Box) -> None:
        """Something opaque is about to be laid here, so the text under it no longer counts as written."""
        self.written = [text for text in self.written if not text.box.overlap(box)]

    def grown(self, style: TextStyle) -> TextStyle:
        """At the player's text size, to measure a box that is made to fit its text."""
        return style if self._is_picture else style._replace(size=round(style.size * self.prefs.text_scale))

    def unfitted(self, text: str, start: Point, style: TextStyle) -> None:
        """One line, exactly as wide as it measures, so that a caret can be placed in it."""
        width = max(1, round(width_of(text, style) * self.viewport.scale))
        line = self._drawn_line(text, style, 0)
        stretched = self._cache.get((line, width), lambda: sprites.stretched(line, (width, line.surface.height)))
        self._put(stretched, self.viewport.to_pixels(start))

    @contextmanager
    def clipped(self, box: Box) -> Iterator[None]:
        (left, top), (right, bottom) = map(self.viewport.to_pixels, (box.corner, (box.right, box.bottom)))
        before, self._clip = self._clip, pygame.Rect(left, top, right - left, bottom - top)
        yield
        self._clip = before

    @contextmanager
    def picture(self) -> Iterator[None]:
        """Lettering that is drawn meanwhile is part of a picture, as on a die, and keeps its size."""
        before, self._is_picture = self._is_picture, True
        yield
        self._is_picture = before

    @contextmanager
    def faded(self, opacity: float) -> Iterator[None]:
        before = self._opacity
        self._opacity *= opacity
        yield
        self._opacity = before

    def _sprite(self, figure: Figure, scale: float) -> Sprite:
        return self._cache.get((figure, scale), lambda: self._new_sprite(figure, scale))

    def _new_sprite(self, figure: Figure, scale: float) -> Sprite:
        inlays = [self._sprite(inlay.figure, scale * inlay.width / inlay.figure.bounds.w) for inlay in figure.inlays]
        ground = figure.ground and self._sprite(figure.ground, scale)
        sprite = sprites.draw_figure(figure, scale, ground)
        for (surface, left, top), (_figure, (x, y), _width, opacity) in zip(inlays, figure.inlays, strict=True):
            corner = round(x * scale) + left - sprite.left, round(y * scale) + top - sprite.top
            sprites.lay(surface, sprite.surface, corner, round(255 * opacity))
        return sprite

    def _drawn_line(self, text: str, style: TextStyle, widest: int) -> Sprite:
        scale = self.viewport.scale
        return self._cache.get((text, style, widest), lambda: sprites.draw_line(text, style, scale, widest))

    def _line(
        self, text: str, at: Point, style: TextStyle, share: float, widest: float, angle: float = 0, zoom: float = 1
    ) -> float:
        """Returns how wide it came out."""
        surface, left, top = self._drawn_line(text, style, round(widest * self.viewport.scale))
        aligned = Sprite(surface, left - round((surface.width + 2 * left) * share), top)
        self._put(aligned, self.viewport.to_pixels(at), 1, angle, zoom)
        return surface.width / self.viewport.scale

    def _put(self, sprite: Sprite, at: tuple[int, int], opacity: float = 1, angle: float = 0, zoom: float = 1) -> None:
        if angle or zoom != 1:
            upright, angle, zoom = sprite, round(angle), round(zoom, 2)
            if zoom <= 0:
                return
            if angle or zoom != 1:
                sprite = self._cache.fleeting.get((upright, angle, zoom), lambda: sprites.spun(upright, angle, zoom))
        surface, left, top = sprite
        self._blit(surface, (at[0] + left, at[1] + top), surface.size, opacity)

    def _blit(
        self, source: pygame.Surface | str, corner: tuple[int, int], size: tuple[int, int], opacity: float = 1
    ) -> None:
        area = corner + size
        if self._clip is not None:
            seen = self._clip.clip(area)
            area = seen.topleft + seen.size
        if (alpha := round(255 * opacity * self._opacity)) > 0:
            self.blits.append(Blit(source, corner, min(alpha, 255), area))


@lru_cache(maxsize=256)
def _tinted(glyph: str, colour: str) -> Figure:
    figure = art(f"glyphs/{glyph}")
    return figure._replace(markup=figure.markup.replace(INK, colour))
