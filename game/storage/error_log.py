"""What is written down when the program meets an error that it did not expect."""

import platform
import tempfile
import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from game import __version__
from game.storage.files import write_atomically


def write_log(home: Path, error: BaseException) -> Path | None:
    """In the player's folder, or else the temporary one. Returns None if neither can be written."""
    heading = f"Grumblebox {__version__}, Python {platform.python_version()}, {platform.platform()}\n\n"
    for folder in (home / "logs", None):
        with suppress(OSError):
            path = (folder or Path(tempfile.gettempdir())) / f"grumblebox-error-{datetime.now():%Y%m%d-%H%M%S-%f}.txt"
            write_atomically(path, heading + "".join(traceback.format_exception(error)))
            return path
    return None
