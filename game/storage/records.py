"""Game records on disk."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from game.engine import BadRecord, Match
from game.storage.files import BadFile, read_json, write_atomically


def read_match(path: Path) -> Match[Any, Any, Any]:
    """Raises `BadFile`."""
    try:
        return Match.from_record(read_json(path))
    except BadRecord as error:
        raise BadFile(path, str(error)) from None


def write_record(path: Path, record: Mapping[str, Any]) -> None:
    """One key and one move to a line, so that a person can read it. Raises `OSError`."""
    lines = [f" {_compact(key)}: {_compact(value)}" for key, value in record.items() if key != "moves"]
    moves = ",\n".join(f"  {_compact(move)}" for move in record["moves"])
    write_atomically(path, "{\n" + ",\n".join([*lines, f' "moves": [\n{moves}\n ]']) + "\n}\n")


def _compact(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
