"""Builds the program for this system, and packs it with its read-me and licences."""

import argparse
import shutil
import subprocess
import sys
from pathlib import Path

from game import __version__
from tools.downloads import BUILD, DIST
from tools.downloads.archive import MACOS_APP, archive_for, pack, this_system
from tools.downloads.icons import write_icon


def read_me(system: str) -> str:
    return (BUILD / "read-me" / f"{system}.txt").read_text(encoding="utf-8").format(version=__version__)


def add_desktop_entry(folder: Path) -> None:
    write_icon(folder / "grumblebox.png")
    for name in ("grumblebox.desktop", "add-to-menu.sh"):
        shutil.copyfile(BUILD / "linux" / name, folder / name)
        (folder / name).chmod(0o755)


def _strip(folder: Path) -> None:
    """Only the files with debugging symbols: `strip` can ruin those that a wheel has patched, such as pygame's."""
    patterns = ("libpython*", "**/lib-dynload/*.so", "marisa_trie*.so")
    if files := [file for pattern in patterns for file in (folder / "_internal").glob(pattern)]:
        subprocess.run(["strip", "--strip-unneeded", *files], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(prog="dev.py package", description=__doc__)
    parser.add_argument("--out", type=Path, default=DIST, help="where to leave the folder grumblebox (dist)")
    parser.add_argument("--log-level", default="WARN", help="how much PyInstaller says (WARN)")
    options = parser.parse_args()
    system, processor = this_system()
    archive, work, folder = archive_for(system, processor), options.out / ".work", options.out / "grumblebox"
    archive.parent.mkdir(exist_ok=True)
    archive.unlink(missing_ok=True)

    pyinstaller = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--clean", "--log-level", options.log_level]
    places = ["--workpath", work, "--distpath", options.out]
    if status := subprocess.run([*pyinstaller, *places, BUILD / "grumblebox.spec"]).returncode:
        sys.exit(status)

    if system == "linux":
        _strip(folder)
        add_desktop_entry(folder)
    elif system == "macos":
        folder = work / "download"
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(options.out / MACOS_APP, folder / MACOS_APP, symlinks=True)
    shutil.copytree(work / "grumblebox" / "Licences", folder / "Licences")
    (folder / "Read me.txt").write_text(read_me(system), encoding="utf-8")
    pack(folder, archive)
    print(f"{archive.name}: {archive.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
