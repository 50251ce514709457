"""Sound. It is optional: until the device is open, or if there is none, nothing is heard and nothing fails."""

import ctypes
import struct
import threading
from contextlib import suppress

import pygame

from game.storage.paths import assets
from game.ui.kit.window import SDL

_CHANNELS = 16
_SDL_INIT_AUDIO = 0x10
_CD_SOUND = struct.pack("iHBBHHIPP", 44100, 0x8010, 2, 0, 1024, 0, 0, 0, 0)
"""An `SDL_AudioSpec`."""


class Speaker:
    def __init__(self) -> None:
        self.volume = 1.0
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._opening: threading.Thread | None = None

    def open(self) -> threading.Thread:
        """In the background, because a missing device can take seconds to say so."""
        if self._opening is None:
            # No daemon: SDL must not be shut down while it opens a device.
            self._opening = threading.Thread(target=self._load, name="speaker")
            self._opening.start()
        return self._opening

    def play(self, name: str) -> None:
        if self.volume and (sound := self._sounds.get(name)):
            # Squared, so that equal steps of the setting sound equal.
            sound.set_volume(self.volume**2)
            sound.play()

    def _load(self) -> None:
        if not _has_a_device():
            return
        with suppress(pygame.error, OSError):
            pygame.mixer.init(buffer=1024)
            pygame.mixer.set_num_channels(_CHANNELS)
            self._sounds = {path.stem: pygame.mixer.Sound(path) for path in (assets() / "sounds").glob("*.wav")}


def _has_a_device() -> bool:
    """`mixer.init` would tell, but it holds the GIL meanwhile, and the menu would take no click."""
    try:
        sdl = ctypes.CDLL(SDL)
        if sdl.SDL_InitSubSystem(_SDL_INIT_AUDIO):
            return False
    except (OSError, AttributeError):
        return True
    if device := sdl.SDL_OpenAudioDevice(None, 0, _CD_SOUND, None, 0):
        sdl.SDL_CloseAudioDevice(device)
    sdl.SDL_QuitSubSystem(_SDL_INIT_AUDIO)
    return bool(device)
