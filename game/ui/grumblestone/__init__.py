"""GrumbleStone's table and score sheet."""
