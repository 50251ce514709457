"""The operating system's window."""

import ctypes
import os
import sys
from collections.abc import Callable, Sequence
from itertools import chain

import pygame

from game.ui.kit.render.sprites import draw_icon

SDL = "SDL2.dll" if sys.platform == "win32" else pygame.base.__file__
"""For what pygame does not offer. Except on Windows, a library's symbols include those of the ones that it uses."""
MAC_ICON_SHARE = 0.84
"""A Mac's icons leave a margin, and one that fills its square looks too large beside them."""
SMALLEST = (960, 540)
_PREFERRED = ((2880, 1620), (1920, 1080), (1600, 900), (1280, 720), (1152, 648), (1024, 576))
_DESKTOP_MARGIN = (60, 110)
"""Room for the title bar, the task bar and the borders."""


def opening_size(desktop: tuple[int, int]) -> tuple[int, int]:
    room = desktop[0] - _DESKTOP_MARGIN[0], desktop[1] - _DESKTOP_MARGIN[1]
    fitting = (size for size in _PREFERRED if size[0] <= room[0] and size[1] <= room[1])
    return next(fitting, (min(SMALLEST[0], desktop[0]), min(SMALLEST[1], desktop[1])))


class Window:
    def __init__(self, title: str, size: tuple[int, int] | None = None) -> None:
        # Not pygame.init(): that opens the sound device too, which can fail or take seconds.
        pygame.display.init()
        if pygame.display.get_driver() == "x11":
            # Or SDL sends the whole window through OpenGL for each small change. Other systems have no quicker way.
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        pygame.font.init()
        pygame.key.set_repeat(400, 35)
        size = size or opening_size(pygame.display.get_desktop_sizes()[0])
        self.native = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
        self.native.minimum_size = min(SMALLEST[0], size[0]), min(SMALLEST[1], size[1])
        self.native.get_surface()
        self.native.set_icon(_icon())
        self.keep_the_screen_on(False)
        self._typing_area: pygame.Rect | None = None
        self._show_areas = _area_shower(self.native)
        self._windowed: tuple[tuple[int, int], tuple[int, int]] | None = None
        """The size and place to go back to, while in full screen."""

    @property
    def surface(self) -> pygame.Surface:
        return self.native.get_surface()

    def show(self, areas: Sequence[pygame.Rect]) -> None:
        """Sends these parts of the surface to the screen."""
        if not (self._show_areas and self._show_areas(areas)):
            self.native.flip()

    def set_full_screen(self, on: bool) -> None:
        if on and self._windowed is None:
            self._windowed = self.native.size, self.native.position
            self.native.set_fullscreen(desktop=True)
        elif not on and self._windowed is not None:
            self.native.set_windowed()
            self.native.size, self.native.position = self._windowed
            self._windowed = None

    def keep_the_screen_on(self, on: bool) -> None:
        """Left to itself, SDL does so for as long as the window is open."""
        if pygame.display.get_allow_screensaver() == on:
            pygame.display.set_allow_screensaver(not on)

    @property
    def density(self) -> float:
        """Pixels to a point. On a Mac's dense screen the system counts in points, and the surface has more pixels."""
        return self.surface.width / self.native.size[0]

    def in_pixels(self, event: pygame.Event) -> pygame.Event:
        if hasattr(event, "pos"):
            event.pos = event.pos[0] * self.density, event.pos[1] * self.density
        return event

    def place_input_method(self, field: pygame.Rect | None) -> None:
        """Its box of candidates then opens beside these pixels."""
        if field and (area := pygame.Rect([round(n / self.density) for n in field])) != self._typing_area:
            self._typing_area = area
            pygame.key.set_text_input_rect(area)


def _icon() -> pygame.Surface:
    """On a Mac this replaces the app's icon in the Dock, as pygame's own has done already, so it must be as fine."""
    return draw_icon(512, MAC_ICON_SHARE) if sys.platform == "darwin" else draw_icon(128)


def _area_shower(window: pygame.Window) -> Callable[[Sequence[pygame.Rect]], bool] | None:
    """pygame can only flip a whole `Window`, which costs more than drawing most frames. Its SDL can send parts."""
    try:
        sdl = ctypes.PyDLL(SDL)
        find, update = sdl.SDL_GetWindowFromID, sdl.SDL_UpdateWindowSurfaceRects
    except (OSError, AttributeError):
        return None
    find.restype = ctypes.c_void_p

    def show(areas: Sequence[pygame.Rect]) -> bool:
        numbers = (ctypes.c_int * (4 * len(areas)))(*chain(*areas))
        return bool(update(ctypes.c_void_p(find(window.id)), numbers, len(areas)) == 0)

    return show
