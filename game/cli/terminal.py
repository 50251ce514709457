"""Printing what players wrote."""


def harmless(text: str) -> str:
    """Names and answers are anybody's text, and must not reach the terminal as escape codes."""
    return "".join(" " if mark.isspace() else mark if mark.isprintable() else "?" for mark in text)
