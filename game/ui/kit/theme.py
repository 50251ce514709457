"""The palette and the type: chunky carved toys at dusk, lit from the top left, outlined in ink."""

from enum import IntEnum, auto
from functools import lru_cache
from typing import NamedTuple

INK = "#2b1a33"
MUTED = "#66506b"
WHITE = "#ffffff"
CREAM = "#fff6e0"
PARCHMENT = "#f3e0b8"
SEAM = "#a98c68"
WOOD = "#9a5f3a"
PLUM = "#3d2c55"
VIOLET = "#54407a"
DEEP = "#271b3b"
LILAC = "#d9c9ee"
GOLD = "#ffc933"
PALE_GOLD = "#ffe27a"
GREEN = "#7ed26a"
FOREST = "#2f6e3a"
RED = "#b3263e"
BLUSH = "#ffd9d2"
ICE = "#6ab8f2"
FROST = "#bff3ff"
TEAL = "#1d787f"
MINT = "#bfeadf"
PAPER = "#fffcf0"
PEN = "#27357f"
SHADOW = "#150c22"
WARM_SHADE = "#6a3548"
NOTE = "#54405c"
FAINT_LILAC = "#8f7cab"
KEY_SIDE = "#b9a5c4"
SAND = "#d8c49c"
HIGHLIGHT = "#ffe9a0"
PALE_HIGHLIGHT = "#fff0c0"
IVORY = "#fff0d0"
LEAF = "#a6e48a"
PALE_LEAF = "#e2f5cf"
SALMON = "#ff9c8a"
SKY = "#b5dcff"
RULED_LINE = "#9cc4dc"
MARGIN_LINE = "#ee9a9a"
UNDERSHEET = "#f3e9d0"
FOLD = "#e6d8b8"

SMALLEST_TYPE = 14


class Typeface(IntEnum):
    DISPLAY = auto()
    """Headings and numbers. It has few letters, so it is never used for what a player typed."""
    BODY = auto()
    BOLD = auto()
    NAME = auto()


class TextStyle(NamedTuple):
    face: Typeface
    size: float
    colour: str = INK
    outline: float = 0


def display(size: float, colour: str = INK, outline: float = 0) -> TextStyle:
    return TextStyle(Typeface.DISPLAY, size, colour, outline)


def body(size: float, colour: str = INK) -> TextStyle:
    return TextStyle(Typeface.BODY, size, colour)


def bold(size: float, colour: str = INK) -> TextStyle:
    return TextStyle(Typeface.BOLD, size, colour)


def black(size: float, colour: str = INK) -> TextStyle:
    """For names, and headings that hold one."""
    return TextStyle(Typeface.NAME, size, colour)


@lru_cache(maxsize=1024)
def mix(one: str, other: str, share: float) -> str:
    """`one`, moved this share of the way towards `other`."""
    pairs = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a + (b - a) * share) for a, b in pairs).hex()


def is_light(colour: str) -> bool:
    red, green, blue = bytes.fromhex(colour[1:])
    return 0.299 * red + 0.587 * green + 0.114 * blue > 135


def legible_on(colour: str) -> str:
    return INK if is_light(colour) else CREAM
