"""Component sets on disk."""

from pathlib import Path
from typing import Any

from game.engine.errors import BadComponents
from game.engine.games import game_of_set
from game.storage.files import BadFile, read_toml
from game.storage.paths import assets
from game.storage.settings import Language

GRUBLE_LANGUAGES: tuple[Language, ...] = ("en", "nb")
MASCOTS = ("amber", "frostbite", "petrox", "cyclonia", "rockbottom", "quartz", "coral", "slate")
"""The pictures that a Gruble seat's `mascot` counts through."""
GRUMBLESTONE_SET = assets() / "grumblestone" / "default.toml"


def read_set(path: Path) -> dict[str, Any]:
    """The set as a record holds it. Raises `BadFile` with every mistake."""
    data = read_toml(path)
    try:
        return game_of_set(data).read_components(data)
    except BadComponents as error:
        raise BadFile(path, *error.mistakes) from None


def grumblestone_set() -> dict[str, Any]:
    return read_set(GRUMBLESTONE_SET)


def gruble_set(language: str) -> dict[str, Any]:
    return read_set(assets() / "gruble" / f"{language}.toml")
