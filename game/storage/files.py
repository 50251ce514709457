"""Reading files as people really save them, and writing them so that none is ever half written."""

import codecs
import errno
import json
import math
import os
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path
from typing import Any

from game.engine.phrase import Phrase
from game.storage.causes import cause_of as cause_of
from game.storage.causes import syntax_problem

LARGEST_FILE = 2_000_000
LARGEST_SET = 200_000
"""In bytes. TOML is much slower to read than JSON."""
_ENCODINGS = ["utf_16", "cp1252"]
"""Notepad's "Unicode" is UTF-16 with a mark, and its "ANSI" is Windows-1252."""
_NOT_TEXT = Phrase("not a text file: save it as UTF-8")
_SCRATCH = f".*-{'[0-9a-f]' * 16}.tmp"
_LONGEST_WRITE = 10
"""In seconds. A younger scratch file may be another copy's, in the middle of a save."""


class BadFile(Exception):
    """A file that cannot be used. Its text names the file and each cause, one to a line."""

    def __init__(self, path: Path, *causes: str) -> None:
        super().__init__("\n".join(f"{path}: {cause}" for cause in causes))
        self.path = path
        self.causes = causes


class NotOurs(BadFile):
    """It is out of reach, too large, or from a newer version: not damaged, so it must be left as it is."""


class Unreadable(OSError):
    """It was not written, because the app would refuse to read it."""

    def __init__(self, cause: str) -> None:
        super().__init__(errno.EINVAL, cause)


def read_json(path: Path) -> Any:
    return _parse(path, read_text(path), json.loads, "JSON")


def read_toml(path: Path) -> dict[str, Any]:
    return parse_toml(path, read_text(path, LARGEST_SET))


def parse_toml(path: Path, text: str) -> dict[str, Any]:
    import tomli

    return dict(_parse(path, with_plain_spaces(text), tomli.loads, "TOML"))


def with_plain_spaces(text: str) -> str:
    """What is copied from a web page has spaces that TOML does not know."""
    return text.replace("\N{NO-BREAK SPACE}", " ")


def write_atomically(path: Path, text: str, largest: int = LARGEST_FILE) -> None:
    """Leaves the old file or the new one, whenever the program dies. Raises `OSError`."""
    # A lone surrogate becomes \udXXX, which is how JSON spells it.
    data = text.encode("utf-8", "backslashreplace")
    if len(data) > largest:
        raise Unreadable(Phrase("the file would be larger than {size:,} kB", size=largest // 1000))
    with in_place_of(path) as scratch:
        scratch.write_bytes(data)


@contextmanager
def in_place_of(path: Path, mode: int = 0o600) -> Iterator[Path]:
    """A scratch file to fill. It takes the name only once it is whole, and on the disk. Raises `OSError`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    # Not mkstemp: on Windows it tries two billion names in a folder that refuses new files.
    scratch = path.with_name(f".{path.stem[:40]}-{secrets.token_hex(8)}.tmp")
    os.close(os.open(scratch, os.O_WRONLY | os.O_CREAT | os.O_EXCL, mode))
    try:
        yield scratch
        with scratch.open("r+b") as file:
            os.fsync(file.fileno())
        _replace(scratch, path)
    except Exception:
        with suppress(OSError):
            scratch.unlink()
        raise


def sweep_scratch(folder: Path) -> None:
    """Deletes what a kill in the middle of a save has left, as deep below the folder as the app writes."""
    for below in ("", "*/", "words/*/"):
        with suppress(OSError):
            for scratch in folder.glob(below + _SCRATCH):
                if abs(time.time() - scratch.stat().st_mtime) > _LONGEST_WRITE:
                    scratch.unlink()


def _replace(scratch: Path, path: Path) -> None:
    """Windows refuses while either file is open, and a virus scanner opens each new file for a moment."""
    for pause in (0.01, 0.03, 0.06):
        with suppress(PermissionError):
            scratch.replace(path)
            return
        time.sleep(pause)
    scratch.replace(path)


def set_aside(path: Path, folder: Path) -> Path:
    """Moves a damaged file out of the way, whole. Raises `OSError`."""
    folder.mkdir(exist_ok=True)
    return path.replace(folder / f"{path.stem}-damaged-{datetime.now():%Y%m%d-%H%M%S-%f}{path.suffix}")


def _parse(path: Path, text: str, loads: Callable[[str], Any], language: str) -> Any:
    if not text.strip():
        raise BadFile(path, Phrase("the file is empty"))
    try:
        return loads(text)
    except ValueError as error:
        problem = Phrase("not valid {language}: {error}", language=language, error=syntax_problem(error))
        if text.startswith(tuple("“”«"), getattr(error, "pos", len(text))):
            problem = Phrase("{problem}; if its quotes are curly, retype them as plain ones", problem=problem)
        raise BadFile(path, problem) from None
    except RecursionError:
        raise BadFile(path, Phrase("the file is nested too deeply")) from None


def read_text(path: Path, largest: int = LARGEST_FILE) -> str:
    return decoded(path, read_bytes(path, largest))


def read_bytes(path: Path, largest: int = LARGEST_FILE) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(largest + 1)
    except OSError as error:
        raise NotOurs(path, Phrase("cannot be read: {cause}", cause=cause_of(error))) from None
    if len(data) > largest:
        raise NotOurs(path, Phrase("the file is larger than {size:,} kB", size=largest // 1000))
    return data


def decoded(path: Path, data: bytes) -> str:
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = _as_notepad_saves(path, data)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _as_notepad_saves(path: Path, data: bytes) -> str:
    # Only here, so that neither the menu nor a move waits for it.
    from charset_normalizer import from_bytes

    readings = from_bytes(data, cp_isolation=_ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    # Not `best`, which judges by the look of the text.
    reading = min(readings, key=lambda reading: _ENCODINGS.index(reading.encoding), default=None)
    if reading is None:
        raise BadFile(path, _NOT_TEXT)
    if reading.encoding == "cp1252":
        _refuse_damaged_unicode(path, data)
    return str(reading)


def _refuse_damaged_unicode(path: Path, data: bytes) -> None:
    """Read as Windows-1252, a file that is UTF-8 elsewhere would have every other æ, ø and å garbled."""
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        raise BadFile(path, _NOT_TEXT)
    if not data.decode("utf-8", "ignore").isascii():
        line = data.decode("utf-8", "replace").partition("\N{REPLACEMENT CHARACTER}")[0].count("\n") + 1
        raise BadFile(path, Phrase("line {line} is not UTF-8 text", line=line))
