"""The program's icon in each system's format, drawn from `assets/art/icon.svg`."""

from pathlib import Path

import pygame
from PIL import Image

from game.ui.kit.render.sprites import draw_icon
from game.ui.kit.window import MAC_ICON_SHARE

SIZES = {".png": (256,), ".ico": (256, 64, 48, 32, 24, 16), ".icns": (1024, 512, 256, 128, 64, 32)}


def write_icon(path: Path) -> Path:
    """Each size is drawn afresh, which is sharper than shrinking the largest."""
    share = MAC_ICON_SHARE if path.suffix == ".icns" else 1
    largest, *smaller = pictures = [_drawn(size, share) for size in SIZES[path.suffix]]
    largest.save(path, sizes=[picture.size for picture in pictures], append_images=smaller)
    return path


def _drawn(size: int, share: float) -> Image.Image:
    surface = draw_icon(size, share)
    return Image.frombytes("RGBA", surface.size, pygame.image.tobytes(surface, "RGBA"))
