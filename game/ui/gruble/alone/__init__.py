"""Gruble for one: today's sheet and practice sheets."""
