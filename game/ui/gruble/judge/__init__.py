"""Comparing the answers, and the results."""
