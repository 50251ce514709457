"""Sound. It is optional: until the device is open, or if there is none, nothing is heard and nothing fails."""

import threading
from contextlib import suppress

import pygame

from game.storage.paths import assets

_CHANNELS = 16


class Speaker:
    def __init__(self) -> None:
        self.volume = 1.0
        self._sounds: dict[str, pygame.mixer.Sound] = {}
        self._opening: threading.Thread | None = None

    def open(self) -> threading.Thread:
        """In the background, because a missing device can take seconds to say so."""
        if self._opening is None:
            self._opening = threading.Thread(target=self._load, name="speaker", daemon=True)
            self._opening.start()
        return self._opening

    def play(self, name: str) -> None:
        if self.volume and (sound := self._sounds.get(name)):
            # Squared, so that equal steps of the setting sound equal.
            sound.set_volume(self.volume**2)
            sound.play()

    def _load(self) -> None:
        with suppress(pygame.error, OSError):
            pygame.mixer.init(buffer=1024)
            pygame.mixer.set_num_channels(_CHANNELS)
            self._sounds = {path.stem: pygame.mixer.Sound(path) for path in (assets() / "sounds").glob("*.wav")}
