"""Sound. It is optional: until the device is open, or if there is none, nothing is heard and nothing fails.

It calls the SDL_mixer in pygame's wheel directly. `mixer.init` holds the GIL while a device opens, which can take
seconds, so that even from a thread it would freeze the window. A call through ctypes lets the GIL go.
"""

import ctypes
import sys
import threading

import pygame

from game.storage.paths import assets
from game.ui.kit.window import SDL

_MIXER = "SDL2_mixer.dll" if sys.platform == "win32" else pygame.mixer.__file__
_RATE, _SIGNED_16_BITS, _STEREO, _BUFFER = 44100, 0x8010, 2, 1024
_CHANNELS = 16
_FULL_VOLUME = 128


class Speaker:
    def __init__(self) -> None:
        self.volume = 1.0
        self._sounds: dict[str, ctypes.c_void_p] = {}
        self._opening: threading.Thread | None = None

    def open(self) -> threading.Thread:
        if self._opening is None:
            # No daemon: SDL must not be shut down while it opens a device.
            self._opening = threading.Thread(target=self._load, name="speaker")
            self._opening.start()
        return self._opening

    def play(self, name: str) -> None:
        if self.volume and (sound := self._sounds.get(name)):
            # Squared, so that equal steps of the setting sound equal.
            self._mixer.Mix_VolumeChunk(sound, round(_FULL_VOLUME * self.volume**2))
            any_channel, repeats, to_its_end = -1, 0, -1
            self._mixer.Mix_PlayChannelTimed(any_channel, sound, repeats, to_its_end)

    def _load(self) -> None:
        sdl, self._mixer = ctypes.CDLL(SDL), ctypes.CDLL(_MIXER)
        if self._mixer.Mix_OpenAudio(_RATE, _SIGNED_16_BITS, _STEREO, _BUFFER):
            return
        self._mixer.Mix_AllocateChannels(_CHANNELS)
        open_file, read = sdl.SDL_RWFromFile, self._mixer.Mix_LoadWAV_RW
        open_file.restype = read.restype = ctypes.c_void_p
        # On every system `bytes` gives a path as SDL takes it: on Windows, in UTF-8.
        self._sounds = {
            path.stem: ctypes.c_void_p(read(ctypes.c_void_p(open_file(bytes(path), b"rb")), True))
            for path in (assets() / "sounds").glob("*.wav")
        }
