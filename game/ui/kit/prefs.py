"""How the player wants things shown."""

from typing import NamedTuple


class DisplayPrefs(NamedTuple):
    text_scale: float = 1
    pace: float = 1
    """How fast animations play."""
    calm: bool = False
    """Reduced motion: things fade in where they belong, and nothing travels."""
