"""Puzzles: the shipped ones, and those made from a person's own slips."""
