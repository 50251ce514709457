"""Files that the player takes out of the app: records, pictures and sheets to print."""

import os
from collections.abc import Callable
from datetime import datetime
from itertools import count
from pathlib import Path

import platformdirs

from game.storage.files import in_place_of, sweep_scratch
from game.storage.paths import HOME_VARIABLE


def export(home: Path, stem: str, suffix: str, write: Callable[[Path], object]) -> Path:
    """Under a name that is free, and that holds nothing a player typed. Raises `OSError`."""
    folder = home / "exports" if os.environ.get(HOME_VARIABLE) else platformdirs.user_documents_path() / "Grumblebox"
    sweep_scratch(folder)
    names = (f"{stem}-{datetime.now():%Y-%m-%d}-{number}{suffix}" for number in count(1))
    path = next(folder / name for name in names if not (folder / name).exists())
    with in_place_of(path, mode=0o666) as scratch:
        write(scratch)
    return path
