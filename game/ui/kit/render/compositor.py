"""Puts a frame's blits on a surface, repainting only where they differ from the last frame's."""

from collections.abc import Sequence
from itertools import takewhile
from operator import eq

import pygame

from game.ui.kit.render.canvas import Blit

_SLACK = 50_000
"""Painting this many pixels needlessly costs no more than painting one area more."""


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
        for area in sorted((whole.clip(blit.area) for blit in changed), key=_size, reverse=True):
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
    """From the topmost plain colour that hides all the rest, if there is one."""
    for number, (source, _corner, alpha, area) in reversed(list(enumerate(blits))):
        if alpha == 255 and isinstance(source, str) and damage.clip(area) == damage:
            blits = blits[number:]
            break
    for source, (left, top), alpha, area in blits:
        seen = damage.clip(area)
        if isinstance(source, pygame.Surface):
            # Any alpha, even 255, sends an opaque surface through SDL's slowest blitter. Setting one is slow too.
            if source.get_alpha() != alpha:
                source.set_alpha(None if alpha == 255 and not source.get_masks()[3] else alpha)
            surface.blit(source, seen, seen.move(-left, -top))
        elif alpha == 255:
            surface.fill(source, seen)
        else:
            surface.fill([255 - alpha] * 3, seen, pygame.BLEND_RGB_MULT)
            surface.fill(pygame.Color("black").lerp(source, alpha / 255), seen, pygame.BLEND_RGB_ADD)


def _size(area: pygame.Rect) -> int:
    return area.w * area.h


def _differing(one: Sequence[Blit], other: Sequence[Blit]) -> tuple[Sequence[Blit], Sequence[Blit]]:
    """What lies between the start and the end that the two have in common."""
    start = len(list(takewhile(bool, map(eq, one, other))))
    end = len(list(takewhile(bool, map(eq, reversed(one[start:]), reversed(other[start:])))))
    return one[start : len(one) - end], other[start : len(other) - end]
