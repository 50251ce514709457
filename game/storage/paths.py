"""Where the program's own files are, and where the player's go."""

import os
from functools import cache
from pathlib import Path

import platformdirs

HOME_VARIABLE = "GRUMBLEBOX_HOME"


@cache
def assets() -> Path:
    """The wheel and the executable carry the assets inside the package; a checkout has them beside it."""
    package = Path(__file__).resolve().parent.parent
    bundled = package / "_assets"
    return bundled if bundled.is_dir() else package.parent / "assets"


def home() -> Path:
    """The folder for saves and settings. It may not exist yet, and may not be writable."""
    if chosen := os.environ.get(HOME_VARIABLE):
        return Path(chosen).expanduser().absolute()
    return platformdirs.user_data_path("Grumblebox", appauthor=False)
