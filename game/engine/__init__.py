"""The rules of both games. The three names here are public; the modules below are internal."""

from game.engine.errors import BadRecord, IllegalMove
from game.engine.match import Match

__all__ = ["BadRecord", "IllegalMove", "Match"]
