"""The mouse and the keys."""
