"""Game records on disk."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from game import __version__
from game.engine import BadRecord, IllegalMove, Match
from game.engine.decoding import Mistake
from game.engine.errors import NewerRecord
from game.engine.limits import MOST_MOVES, check_set_up
from game.engine.phrase import Phrase
from game.storage.files import BadFile, NotOurs, Unreadable, decoded, read_bytes, read_json, write_atomically

_JSON = json.JSONDecoder()
_compact = json.JSONEncoder(ensure_ascii=False).encode


def read_match(path: Path) -> Match[Any, Any, Any]:
    """Raises `BadFile`."""
    record = read_json(path)
    try:
        return Match.from_record(record)
    except NewerRecord as error:
        raise NotOurs(path, error.text) from None
    except BadRecord as error:
        # A later version may add moves without raising the format.
        if version := _later_version(record):
            raise NotOurs(
                path,
                Phrase(
                    "it is from a newer version of Grumblebox, {version}: {error}", version=version, error=error.text
                ),
            ) from None
        raise BadFile(path, error.text) from None


def salvage(path: Path) -> Match[Any, Any, Any] | None:
    """A damaged record up to its last good move, if its set-up is whole."""
    try:
        record = _whole_parts(_text_of(path))
        match = Match.from_record({**record, "moves": []})
    except (BadFile, BadRecord):
        return None
    with suppress(IllegalMove):
        for move in record.get("moves", []):
            match.replay(move)
    return match


def write_record(path: Path, record: Mapping[str, Any]) -> None:
    """One key and one move to a line, so that a person can read it. Raises `OSError`."""
    try:
        check_set_up(record)
    except Mistake as mistake:
        raise Unreadable(mistake.text) from None
    lines = [f" {_compact(key)}: {_compact(value)}" for key, value in record.items() if key != "moves"]
    moves = ",\n".join(f"  {_compact(move)}" for move in record["moves"])
    write_atomically(path, "{\n" + ",\n".join([*lines, f' "moves": [\n{moves}\n ]']) + "\n}\n")


def _later_version(record: Any) -> str | None:
    notes = record.get("app") if isinstance(record, dict) else None
    version = str(notes.get("version", "")) if isinstance(notes, dict) else ""
    theirs, ours = ([int(number) for number in re.findall(r"\d{1,9}", text)] for text in (version, __version__))
    return version if theirs > ours else None


def _text_of(path: Path) -> str:
    data = read_bytes(path)
    try:
        return decoded(path, data)
    except BadFile:
        return data.decode("utf-8-sig", "replace")


def _whole_parts(text: str) -> dict[str, Any]:
    """The keys, and the moves, that come before the damage."""
    record, at = dict[str, Any](), text.find("{") + 1
    with suppress(ValueError, RecursionError):
        while True:
            key, at = _JSON.raw_decode(text, _after_punctuation(text, at))
            at = _after_punctuation(text, at)
            if key == "moves" and text.startswith("[", at):
                record["moves"] = list(islice(_items(text, at + 1), MOST_MOVES))
            value, at = _JSON.raw_decode(text, at)
            if key != "moves":
                record[str(key)] = value
    return record


def _items(text: str, at: int) -> Iterator[Any]:
    with suppress(ValueError, RecursionError):
        while True:
            item, at = _JSON.raw_decode(text, _after_punctuation(text, at))
            yield item


def _after_punctuation(text: str, at: int) -> int:
    return next((n for n in range(at, len(text)) if text[n] not in ",:" and not text[n].isspace()), len(text))
