"""Names, packs and unpacks a download."""

import platform
import shutil
import sysconfig
import tarfile
import zipfile
from pathlib import Path

from game import __version__
from tools.downloads import DIST

FOLDER = "Grumblebox"
"""The one folder that an archive unpacks to."""
LARGEST = 30_000_000
WINDOWS_COMMANDS = "grumblebox.exe"
WINDOWS_PLAY = "Play Grumblebox.exe"
"""Not "Grumblebox.exe": to Windows that is the same name as the other."""
MACOS_APP = "Grumblebox.app"


def this_system() -> tuple[str, str]:
    """The system and the processor that this Python builds for."""
    name, *_, processor = sysconfig.get_platform().split("-")
    if processor == "universal2":
        processor = platform.machine()
    return {"win": "windows", "macosx": "macos"}.get(name, name), processor.replace("amd64", "x86_64")


def archive_for(system: str, processor: str) -> Path:
    # A tar file keeps the links and the permission to run, which the programs for Linux and macOS need.
    return DIST / f"grumblebox-{__version__}-{system}-{processor}.{'zip' if system == 'windows' else 'tar.gz'}"


def pack(folder: Path, archive: Path) -> None:
    """Leaves no archive that is too large, so that none is published by mistake."""
    if archive.suffix == ".zip":
        with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as zipped:
            for path in sorted(folder.rglob("*")):
                zipped.write(path, FOLDER / path.relative_to(folder))
    else:
        with tarfile.open(archive, "w:gz", compresslevel=6) as tarred:
            tarred.add(folder, FOLDER, filter=_without_owner)
    if (size := archive.stat().st_size) > LARGEST:
        archive.unlink()
        raise SystemExit(f"{archive.name} came to {size / 1e6:.1f} MB, and the limit is {LARGEST / 1e6:g} MB.")


def unpack(archive: Path, place: Path) -> Path:
    shutil.unpack_archive(archive, place)
    return place / FOLDER


def program_in(folder: Path) -> Path:
    """The one that takes commands."""
    places = (folder / WINDOWS_COMMANDS, folder / MACOS_APP / "Contents" / "MacOS" / "grumblebox")
    return next(filter(Path.exists, places), folder / "grumblebox")


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member
