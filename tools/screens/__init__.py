"""How to reach every screen. The gallery photographs these, and the tests proofread and shake them."""

from tools.screens import alone, climb, coach, evening, giants, gruble, grumblestone, menu, phones, reveal, workshop
from tools.screens.registry import SCREENS

__all__ = [
    "SCREENS",
    "alone",
    "climb",
    "coach",
    "evening",
    "giants",
    "gruble",
    "grumblestone",
    "menu",
    "phones",
    "reveal",
    "workshop",
]
