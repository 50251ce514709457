"""Gruble's table."""
