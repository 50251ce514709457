"""Puts a frame's blits on a surface, repainting only where they differ from the last frame's."""

from collections.abc import Sequence
from itertools import takewhile
from operator import eq

import pygame

from game.ui.kit.render.canvas import Blit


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
        areas = [blit.area for blit in blits] if damaged else []
        for damage in damaged:
            for index in damage.collidelistall(areas):
                blit = blits[index]
                surface.set_clip(damage.clip(areas[index]))
                # Any alpha, even 255, sends an opaque surface through SDL's slowest blitter.
                opaque = blit.alpha == 255 and not blit.surface.get_masks()[3]
                blit.surface.set_alpha(None if opaque else blit.alpha)
                surface.blit(blit.surface, blit.corner)
        surface.set_clip(None)
        return damaged

    def _damage(self, blits: Sequence[Blit], whole: pygame.Rect) -> list[pygame.Rect]:
        if not self._shown:
            return [whole]
        if blits == self._shown:
            return []
        changed = set(blits).symmetric_difference(self._shown)
        changed.update(_restacked([b for b in blits if b not in changed], [b for b in self._shown if b not in changed]))
        damaged: list[pygame.Rect] = []
        for blit in changed:
            area = whole.clip(blit.area)
            while (index := area.collidelist(damaged)) >= 0:
                area.union_ip(damaged.pop(index))
            if area:
                damaged.append(area)
        return damaged


def _restacked(one: list[Blit], other: list[Blit]) -> list[Blit]:
    """What lies between the start and the end that the two have in common."""
    if one == other:
        return []
    start = len(list(takewhile(bool, map(eq, one, other))))
    end = len(list(takewhile(bool, map(eq, reversed(one[start:]), reversed(other[start:])))))
    return one[start : len(one) - end] + other[start : len(other) - end]
