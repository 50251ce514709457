"""The tabs that edit a GrumbleStone set."""
