"""The rules of GrumbleStone."""
