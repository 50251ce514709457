"""Puts a frame's blits on a surface, repainting only where they differ from the last frame's."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from operator import attrgetter, eq

import pygame

from game.ui.kit.render.canvas import Blit
from game.ui.kit.render.sprites import lay

_SLACK = 50_000
"""Painting this many pixels needlessly costs no more than painting one area more."""
_LARGE = 20_000
"""Of a blit with fewer pixels, it is quicker to paint all than to work out what is hidden."""
_CLEAR = pygame.Color(0, 0, 0, 0)


class Compositor:
    def __init__(self) -> None:
        self._shown: Sequence[Blit] = ()

    def forget(self) -> None:
        """The surface no longer holds the last frame."""
        self._shown = ()

    def paint(self, surface: pygame.Surface, blits: Sequence[Blit]) -> list[pygame.Rect]:
        """Returns the areas that were repainted."""
        damaged = self._damage(blits, surface.get_rect())
        self._shown = blits
        areas = list(map(attrgetter("area"), blits)) if damaged else []
        for damage in damaged:
            _repaint(surface, damage, [blits[index] for index in damage.collidelistall(areas)])
        return damaged

    def _damage(self, blits: Sequence[Blit], whole: pygame.Rect) -> list[pygame.Rect]:
        if not self._shown:
            return [whole]
        if blits == self._shown:
            return []
        now, before = _differing(blits, self._shown)
        changed = set(now).symmetric_difference(before)
        # What is in both may still have been restacked.
        changed.update(*_differing([b for b in now if b not in changed], [b for b in before if b not in changed]))
        damaged: list[pygame.Rect] = []
        for area in sorted(map(whole.clip, {blit.area for blit in changed}), key=_size, reverse=True):
            if any(other.contains(area) for other in damaged):
                continue
            while (index := _worth_joining(area, damaged)) is not None:
                area.union_ip(damaged.pop(index))
            if area:
                damaged.append(area)
        return damaged


def _worth_joining(area: pygame.Rect, others: Sequence[pygame.Rect]) -> int | None:
    for index in area.inflate(2, 2).collidelistall(others):
        if _size(area.union(others[index])) <= _size(area) + _size(others[index]) + _SLACK:
            return index
    return None


def _repaint(surface: pygame.Surface, damage: pygame.Rect, blits: Sequence[Blit]) -> None:
    for (source, (left, top), alpha, _area), seen in reversed(list(_visible(damage, blits))):
        if isinstance(source, str):
            # Two blends are quicker than SDL's plain fill, which writes past the processor's cache.
            surface.fill((255 - alpha,) * 4, seen, pygame.BLEND_RGBA_MULT)
            surface.fill(_CLEAR.lerp(source, alpha / 255), seen, pygame.BLEND_RGBA_ADD)
        elif alpha == 255:
            surface.blit(source, seen, seen.move(-left, -top), pygame.BLEND_PREMULTIPLIED)
        else:
            lay(source.subsurface(seen.move(-left, -top)), surface, seen.topleft, alpha)


def _visible(damage: pygame.Rect, blits: Sequence[Blit]) -> Iterator[tuple[Blit, pygame.Rect]]:
    """From the top down, the pieces of each blit that no large plain colour hides."""
    uncovered = [damage]
    for blit in reversed(blits):
        seen = damage.clip(blit.area)
        pieces = seen.collidelistall(uncovered)
        if _size(seen) < _LARGE:
            if pieces:
                yield blit, seen
            continue
        for index in reversed(pieces):
            yield blit, seen.clip(uncovered[index])
            if blit.alpha == 255 and isinstance(blit.source, str):
                uncovered += _around(seen, uncovered.pop(index))


def _around(hole: pygame.Rect, whole: pygame.Rect) -> list[pygame.Rect]:
    hole = hole.clip(whole)
    sides = (
        pygame.Rect(whole.x, whole.y, whole.w, hole.y - whole.y),
        pygame.Rect(whole.x, hole.bottom, whole.w, whole.bottom - hole.bottom),
        pygame.Rect(whole.x, hole.y, hole.x - whole.x, hole.h),
        pygame.Rect(hole.right, hole.y, whole.right - hole.right, hole.h),
    )
    return [side for side in sides if side]


def _size(area: pygame.Rect) -> int:
    return area.w * area.h


def _differing(one: Sequence[Blit], other: Sequence[Blit]) -> tuple[Sequence[Blit], Sequence[Blit]]:
    """What lies between the start and the end that the two have in common."""
    start = len(list(takewhile(bool, map(eq, one, other))))
    end = len(list(takewhile(bool, map(eq, reversed(one[start:]), reversed(other[start:])))))
    return one[start : len(one) - end], other[start : len(other) - end]
