"""WCAG's contrast between each text and the pixels that it was drawn on."""

import numpy as np
import pygame

from game.ui.kit.render.compositor import Compositor
from game.ui.kit.text.typeset import ICONS
from game.ui.kit.theme import INK


def luminance(pixels):
    value = np.asarray(pixels, float) / 255
    return np.where(value <= 0.04045, value / 12.92, ((value + 0.055) / 1.055) ** 2.4) @ (0.2126, 0.7152, 0.0722)


def ratio(colour, ground):
    one, other = luminance(tuple(pygame.Color(colour))[:3]) + 0.05, luminance(ground) + 0.05
    return np.maximum(one / other, other / one)


def contrasts(frame):
    """The worst tenth of the ground is let off: it may be the corner of a frame, or a ruled line."""
    surface, painted = pygame.Surface(frame.viewport.size), 0
    for text in frame.written:
        if not text.text.strip("".join(ICONS)) or not text.box.w:
            continue
        layer = frame.blits.index(text.ink[0], painted)
        Compositor().paint(surface, frame.blits[painted:layer])
        painted = layer
        box = text.box.inset(0, text.style.size * 0.2)
        (left, top), (right, bottom) = map(frame.viewport.to_pixels, (box.corner, (box.right, box.bottom)))
        ground = pygame.surfarray.array3d(
            surface.subsurface(surface.get_rect().clip(left, top, right - left, bottom - top))
        )
        under = tuple(pygame.Color(INK))[:3] if text.style.outline else ground
        yield text, round(float(np.quantile(ratio(text.style.colour, under), 0.1)), 2)
