"""The controls of each phase of a turn."""
