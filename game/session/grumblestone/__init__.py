"""GrumbleStone at the table."""
