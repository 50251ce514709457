"""Gruble at the table."""
