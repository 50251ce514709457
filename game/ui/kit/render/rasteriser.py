"""Draws SVG with ThorVG, which is two to five times as quick as pygame's own loader, and smoother at the edges."""

import ctypes
from importlib.util import find_spec
from pathlib import Path

import pygame

_PREMULTIPLIED_ARGB, _STRAIGHT_ARGB = 1, 3


def _load() -> ctypes.CDLL:
    """The package's library, without its wrappers: they take 20 ms to import, and keep a type for each size drawn."""
    package = find_spec("thorvg_python")
    if not (package and package.origin):
        raise ModuleNotFoundError("No module named 'thorvg_python'")
    library = ctypes.CDLL(str(next(Path(package.origin).parent.glob("*thorvg-1.*"))))
    library.tvg_swcanvas_create.restype = library.tvg_picture_new.restype = ctypes.c_void_p
    library.tvg_engine_init(0)
    return library


_THORVG = _load()


def draw_svg(
    markup: str, surface: pygame.Surface, corner: tuple[float, float], scale: float, *, premultiplied: bool = True
) -> None:
    """Over what is on a 32-bit surface, whose `corner` is so many pixels from the drawing's origin."""
    (width, height), (left, top) = surface.size, corner
    colours = _PREMULTIPLIED_ARGB if premultiplied else _STRAIGHT_ARGB
    placed = f'<g transform="matrix({scale} 0 0 {scale} {-left} {-top})">{markup}</g>'
    source = f'<svg width="{width}" height="{height}" viewBox="0 0 {width} {height}">{placed}</svg>'.encode()
    canvas, picture = ctypes.c_void_p(_THORVG.tvg_swcanvas_create(0)), ctypes.c_void_p(_THORVG.tvg_picture_new())
    pixels = ctypes.c_void_p(surface._pixels_address)
    failures = (
        _THORVG.tvg_swcanvas_set_target(canvas, pixels, surface.get_pitch() // 4, width, height, colours),
        _THORVG.tvg_picture_load_data(picture, source, len(source), b"svg", None, True),
        _THORVG.tvg_canvas_add(canvas, picture),
    )
    _THORVG.tvg_canvas_draw(canvas, False)
    _THORVG.tvg_canvas_sync(canvas)
    _THORVG.tvg_canvas_destroy(canvas)
    if any(failures):
        raise ValueError(f"ThorVG cannot draw {source[:200]!r}")
