"""Grumblebox: GrumbleStone and Gruble, played at one screen."""

__version__ = "0.1.0"
