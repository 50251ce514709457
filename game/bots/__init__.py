"""Computer players. `make_bot` is public; the modules below are internal."""

from game.bots.bot import make_bot

__all__ = ["make_bot"]
