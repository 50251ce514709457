"""Fitting, measuring and balancing GrumbleStone's computer players and its set."""
