"""Files that the player takes out of the app: records, pictures and sheets to print."""

import os
from collections.abc import Callable
from datetime import datetime
from itertools import count
from pathlib import Path

import platformdirs

from game.storage.paths import HOME_VARIABLE


def export(home: Path, stem: str, suffix: str, write: Callable[[Path], object]) -> Path:
    """Under a name that is free, and that holds nothing a player typed. Raises `OSError`."""
    folder = home / "exports" if os.environ.get(HOME_VARIABLE) else platformdirs.user_documents_path() / "Grumblebox"
    folder.mkdir(parents=True, exist_ok=True)
    names = (f"{stem}-{datetime.now():%Y-%m-%d}-{number}{suffix}" for number in count(1))
    path = next(folder / name for name in names if not (folder / name).exists())
    write(path)
    return path
