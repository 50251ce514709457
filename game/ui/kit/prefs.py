"""How the player wants things shown."""

from typing import NamedTuple


class DisplayPrefs(NamedTuple):
    text_scale: float = 1
    pace: float = 1
    """How fast animations play."""
    calm: bool = False
    """Reduced motion: things fade in where they belong, and nothing travels."""

    @property
    def large_text(self) -> bool:
        return self.text_scale > 1

    def by_text(self, usual: float, largest: float) -> float:
        """A length that follows the text size: `usual` at 100%, and `largest` at 150%."""
        return round(usual + (largest - usual) * (self.text_scale - 1) * 2)
