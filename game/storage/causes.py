"""What the system and the file readers say is wrong, as phrases that can be translated."""

import errno
import re

from game.engine.phrase import Phrase

_SYSTEM = {
    errno.EACCES: Phrase("Permission denied"),
    errno.EPERM: Phrase("Operation not permitted"),
    errno.ENOENT: Phrase("No such file or directory"),
    errno.EISDIR: Phrase("Is a directory"),
    errno.ENOTDIR: Phrase("Not a directory"),
    errno.EEXIST: Phrase("File exists"),
    errno.ENOSPC: Phrase("No space left on device"),
    errno.EROFS: Phrase("Read-only file system"),
    errno.EIO: Phrase("Input/output error"),
    errno.ENAMETOOLONG: Phrase("File name too long"),
    errno.EADDRINUSE: Phrase("Address already in use"),
    errno.EADDRNOTAVAIL: Phrase("Cannot assign requested address"),
}
_READERS: tuple[str, ...] = (
    Phrase("Expecting value"),
    Phrase("Expecting ',' delimiter"),
    Phrase("Expecting ':' delimiter"),
    Phrase("Expecting property name enclosed in double quotes"),
    Phrase("Unterminated string starting at"),
    Phrase("Invalid control character at"),
    Phrase("Extra data"),
    Phrase("Invalid value"),
    Phrase("Invalid statement"),
    Phrase("Invalid initial character for a key part"),
    Phrase("Unclosed array"),
    Phrase("Unclosed inline table"),
    Phrase("Unterminated string"),
    Phrase("Cannot overwrite a value"),
    Phrase("Expected '=' after a key in a key/value pair"),
    Phrase("Expected ']' at the end of a table declaration"),
    Phrase("Expected newline or end of document after a statement"),
)


def cause_of(error: OSError) -> str:
    """Windows has its own words, in the player's language."""
    known = _SYSTEM.get(error.errno or 0)
    return known if known is not None and known == error.strerror else error.strerror or str(error)


def syntax_problem(error: ValueError) -> str:
    """Of the JSON or the TOML reader. A rare complaint keeps the reader's English."""
    problem, line, column = (getattr(error, part, None) for part in ("msg", "lineno", "colno"))
    if not (problem and line):
        return str(error)
    if problem == r"Illegal character '\n'":
        problem = "Unterminated string"
    elif twice := re.fullmatch(r"Cannot declare \((.*?),?\) twice", problem):
        problem = Phrase("Cannot declare {table} twice", table=twice[1])
    problem = next((known for known in _READERS if known == problem), problem)
    return Phrase("{problem} (at line {line}, column {column})", problem=problem, line=line, column=column)
