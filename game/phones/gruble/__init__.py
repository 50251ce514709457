"""Gruble's sheets on phones."""
