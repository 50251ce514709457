"""The Linux desktop entry, started by GLib as a file manager or a menu starts it."""

import os
import shutil
import subprocess
import sys
from ctypes.util import find_library

import pytest

from tools.desktop import wait_for
from tools.downloads.package import add_desktop_entry

pytestmark = pytest.mark.skipif(
    not os.environ.get("CI") and not (find_library("gio-2.0") and shutil.which("desktop-file-validate")),
    reason="needs GLib and desktop-file-utils",
)

# Not `gio launch`, which forgets where the file is.
LAUNCH = """
import ctypes, os, sys
gio = ctypes.CDLL("libgio-2.0.so.0")
gio.g_desktop_app_info_new_from_filename.restype = ctypes.c_void_p
entry = gio.g_desktop_app_info_new_from_filename(os.fsencode(sys.argv[1]))
sys.exit(not (entry and gio.g_app_info_launch(ctypes.c_void_p(entry), None, None, None)))
"""


@pytest.fixture(params=["Grumblebox", 'Åse\'s "spill" $HOME 100% a\\b'])
def folder(tmp_path, request):
    """Its program only leaves a mark beside itself."""
    folder = tmp_path / request.param
    folder.mkdir()
    (folder / "grumblebox").write_text('#!/bin/sh\ntouch "$0.started"\n')
    (folder / "grumblebox").chmod(0o755)
    add_desktop_entry(folder)
    return folder


def launch(entry):
    subprocess.run(["desktop-file-validate", entry], check=True)
    subprocess.run([sys.executable, "-c", LAUNCH, entry], cwd="/", check=True)


def test_the_entry_starts_the_program_beside_it(folder):
    launch(folder / "grumblebox.desktop")

    wait_for("the program", (folder / "grumblebox.started").exists)


def test_the_entry_can_be_added_to_the_menu_with_its_icon(folder, tmp_path):
    data = tmp_path / "data"
    subprocess.run([folder / "add-to-menu.sh"], env={**os.environ, "XDG_DATA_HOME": str(data)}, check=True)

    launch(data / "applications" / "grumblebox.desktop")

    wait_for("the program", (folder / "grumblebox.started").exists)
    assert (data / "icons/hicolor/256x256/apps/grumblebox.png").is_file()
