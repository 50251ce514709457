"""Component sets on disk."""

from pathlib import Path
from typing import Any

from game.engine.errors import BadComponents
from game.engine.games import game_of_set
from game.storage.files import BadFile, read_toml


def read_set(path: Path) -> dict[str, Any]:
    """The set as a record holds it. Raises `BadFile` with every mistake."""
    data = read_toml(path)
    try:
        return game_of_set(data).read_components(data)
    except BadComponents as error:
        raise BadFile(path, *error.mistakes) from None
