"""Starts the desktop's own programs, which must not inherit the packaged program's libraries."""

import ctypes
import os
import subprocess
import sys
from pathlib import Path


def hand_to_the_desktop(path: Path) -> None:
    """Opens a file or a folder as a double click would. Raises `OSError`."""
    bundle: str | None = getattr(sys, "_MEIPASS", None)
    if sys.platform == "win32":
        set_dll_folder = ctypes.windll.kernel32.SetDllDirectoryW
        set_dll_folder(None)
        try:
            os.startfile(path)
        finally:
            # Modules that are imported later still need it.
            set_dll_folder(bundle)
    else:
        theirs = {"LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")} if bundle else {}
        opener = "open" if sys.platform == "darwin" else "xdg-open"
        subprocess.Popen([opener, path], env={**os.environ, **theirs}, stdout=subprocess.DEVNULL)
