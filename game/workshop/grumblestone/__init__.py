"""A GrumbleStone set as it is being made, and the test of its balance."""
