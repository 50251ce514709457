"""Hints, their reasons, and the graph of chances."""
