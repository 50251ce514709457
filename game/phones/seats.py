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


def new_token() -> str:
    return secrets.token_urlsafe(24)


def phone_of(token: str) -> str:
    """A phone goes by the hash of its token, so that a save gives no token away."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


class Refused(Exception):
    """Its text says why."""


class PhoneSeats:
    def __init__(self, code: str, taken: Mapping[str, int], freed: Mapping[str, int]) -> None:
        self.code = code
        self.was_reached = False
        """Whether any phone has got through, which shows that no firewall is in the way."""
        self._lock = threading.RLock()
        self._seats, self._freed = dict(taken), dict(freed)
        self._heard: dict[int, float] = {}

    @property
    def taken(self) -> dict[str, int]:
        with self._lock:
            return dict(self._seats)

    @property
    def freed(self) -> dict[str, int]:
        """The seat that the table took from each phone, which may still have words for it."""
        with self._lock:
            return dict(self._freed)

    def free(self, seat: int) -> None:
        """Its words stay, for whichever phone takes it next."""
        with self._lock:
            for phone in [phone for phone, taken in self._seats.items() if taken == seat]:
                self._freed[phone] = self._seats.pop(phone)

    def is_taken(self, seat: int) -> bool:
        return seat in self.taken.values()

    def is_present(self, seat: int) -> bool:
        return self.is_taken(seat) and time.monotonic() < self._heard.get(seat, -_SILENCE) + _SILENCE

    def seat_of(self, phone: str) -> int | None:
        """Also notes that the phone has been heard from."""
        with self._lock:
            seat, self.was_reached = self._seats.get(phone), True
            if seat is not None:
                self._heard[seat] = time.monotonic()
            return seat

    def take(self, seat: int, phone: str | None = None) -> str:
        """Returns the phone, which is a new one if none is named. Asking twice does no harm."""
        phone = phone or phone_of(new_token())
        with self._lock:
            if self._seats.get(phone, seat) != seat:
                raise Refused("this phone has a seat already")
            if phone not in self._seats and self.is_taken(seat):
                raise Refused("that seat is taken")
            self._freed.pop(phone, None)
            self._seats[phone], self._heard[seat] = seat, time.monotonic()
        return phone

    def leave(self, phone: str) -> None:
        with self._lock:
            self._seats.pop(phone, None)
