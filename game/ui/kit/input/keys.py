"""What a key press is called, as in "ctrl+shift+left", whatever the layout and the system."""

import string
import sys
import unicodedata

import pygame

_ALIASES = {"enter": "return", "[-]": "-", **{f"[{digit}]": digit for digit in string.digits}}
_UNDER_THE_DIGITS = {
    "[7]": "home",
    "[8]": "up",
    "[9]": "page up",
    "[4]": "left",
    "[6]": "right",
    "[5]": "clear",
    "[1]": "end",
    "[2]": "down",
    "[3]": "page down",
    "[0]": "insert",
    "[.]": "delete",
}
_LATIN_PLACES = {getattr(pygame, f"KSCAN_{letter}"): letter.lower() for letter in string.ascii_uppercase}
_BY_WORDS = ("left", "right", "backspace", "delete")
_MAC_LINE_ENDS = {"left": "home", "right": "end"}


def name_of(event: pygame.Event) -> str:
    """A letter of another alphabet goes by the Latin one in its place, so that Ctrl+Я is "ctrl+z"."""
    key = _key(event)
    if len(key) <= 1 and not (key and (key.isascii() or unicodedata.name(key, "").startswith("LATIN"))):
        key = _LATIN_PLACES.get(getattr(event, "scancode", 0), key)
    return _chord(key, event.mod)


def native_name_of(event: pygame.Event) -> str:
    """In the layout's own alphabet."""
    return _chord(_key(event), event.mod)


def letter_keys(letter: str) -> tuple[str, str]:
    return letter.lower(), f"shift+{letter.lower()}"


def switches_full_screen(event: pygame.Event, *, is_on: bool) -> bool:
    """On a Mac the Window menu takes Ctrl+Cmd+F as well, and acts on it unless the full screen is our own."""
    if event.type == pygame.KEYDOWN and sys.platform == "darwin":
        return (
            is_on and name_of(event) == "ctrl+f" and bool(event.mod & pygame.KMOD_CTRL and event.mod & pygame.KMOD_GUI)
        )
    # On the way up, because a held key repeats.
    return event.type == pygame.KEYUP and event.key == pygame.K_F11


def _key(event: pygame.Event) -> str:
    key = pygame.key.name(event.key) or pygame.key.name(event.key, use_compat=False).lower()
    # A Mac has no Num Lock, and its keypad is all digits.
    if key in _UNDER_THE_DIGITS and not event.mod & pygame.KMOD_NUM and sys.platform != "darwin":
        return _UNDER_THE_DIGITS[key]
    return _ALIASES.get(key, key)


def _chord(key: str, held: int) -> str:
    """What is pressed with Alt, AltGr or the Windows key is the system's or a character, and matches no hotkey."""
    shift = "shift+" if held & pygame.KMOD_SHIFT else ""
    if sys.platform == "darwin":
        if held & pygame.KMOD_ALT and key in _BY_WORDS:
            return f"ctrl+{shift}{key}"
        if held & pygame.KMOD_GUI and key in _MAC_LINE_ENDS:
            return shift + _MAC_LINE_ENDS[key]
        if held & pygame.KMOD_GUI:
            held = held & ~pygame.KMOD_GUI | pygame.KMOD_CTRL
    # AltGr may arrive as Ctrl and Alt.
    if held & (pygame.KMOD_ALT | pygame.KMOD_GUI):
        return f"alt+{shift}{key}"
    return ("ctrl+" if held & pygame.KMOD_CTRL else "") + shift + key
