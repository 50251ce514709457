"""Builds the general dictionaries, and the index of the word lists."""
