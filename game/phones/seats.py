"""Which phone has which seat, in any game. The window's thread and the server's both use it, under its lock."""

import hashlib
import secrets
import threading
import time
from collections.abc import Mapping
from typing import Annotated

import msgspec

# Without the letters and digits that look alike, for those who type the address. 13 of them make 64 bits.
_CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_CODE_LENGTH = 13
_SILENCE = 4
"""Seconds without a word from a phone, after which the table is told that it is away."""

JoinCode = Annotated[str, msgspec.Meta(pattern=rf"\A[a-z2-9]{{{_CODE_LENGTH}}}\Z")]


def new_code() -> str:
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(_CODE_LENGTH))


class Refused(Exception):
    """Its text says why."""


class PhoneSeats:
    def __init__(self, code: str, taken: Mapping[str, int]) -> None:
        self.code = code
        self._lock = threading.Lock()
        self._seats = dict(taken)
        self._heard: dict[int, float] = {}

    @property
    def taken(self) -> dict[str, int]:
        """By the hash of each phone's token, so that a save gives no token away."""
        with self._lock:
            return dict(self._seats)

    def free(self, seat: int) -> None:
        """Its words stay, for whichever phone takes it next."""
        with self._lock:
            self._seats = {token: taken for token, taken in self._seats.items() if taken != seat}

    def is_taken(self, seat: int) -> bool:
        return seat in self.taken.values()

    def is_present(self, seat: int) -> bool:
        return self.is_taken(seat) and time.monotonic() < self._heard.get(seat, -_SILENCE) + _SILENCE

    def seat_of(self, token: str) -> int | None:
        with self._lock:
            seat = self._seats.get(_hashed(token))
            if seat is not None:
                self._heard[seat] = time.monotonic()
            return seat

    def take(self, seat: int) -> str:
        """Returns the seat's new token."""
        with self._lock:
            if seat in self._seats.values():
                raise Refused("that seat is taken")
            token = secrets.token_urlsafe(24)
            self._seats[_hashed(token)], self._heard[seat] = seat, time.monotonic()
            return token


def _hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
