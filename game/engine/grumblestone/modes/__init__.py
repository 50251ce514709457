"""The ways to play GrumbleStone. Each meets the `Mode` protocol."""
