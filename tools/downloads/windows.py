"""Builds the Windows archive on Linux and plays it, both under Wine. Needs micromamba and what `smoke` needs."""

import argparse
import shutil
import subprocess
import sys
import tempfile
import tomllib
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from pathlib import Path

from tools.desktop import virtual_screen
from tools.downloads import DIST, ROOT
from tools.downloads.archive import archive_for
from tools.smoke import CHECKS, run_checks, unpacked
from tools.wine import Wine, WineDesktop, windows_path, wine_on

PYTHON_VERSION = "3.11"
# pip judges a dependency's conditions by the system that it runs on, and so leaves these out.
_ON_WINDOWS_ONLY = ("colorama", "pefile", "pywin32-ctypes")


def install_python(folder: Path) -> None:
    """A Python for Windows, with all that `package` needs."""
    create = ["micromamba", "create", "--yes", "--quiet", "--prefix", str(folder), "--platform", "win-64"]
    subprocess.run([*create, "--override-channels", "--channel", "conda-forge", f"python={PYTHON_VERSION}"], check=True)
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    wanted = [*project["dependencies"], *project["optional-dependencies"]["package"], *_ON_WINDOWS_ONLY]
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--no-compile"]
    wheels = ["--platform", "win_amd64", "--python-version", PYTHON_VERSION, "--only-binary", ":all:"]
    subprocess.run([*pip, *wheels, "--target", str(folder / "Lib" / "site-packages"), *wanted], check=True)


def build(wine: Wine, python: Path) -> None:
    """Only this has Python on its path, so a library that the archive lacks is missed when it is played."""
    path = ";".join(map(windows_path, (python, python / "Library" / "bin")))
    command = ["-m", "tools.downloads.package", "--out", windows_path(DIST / "windows")]
    wine.run(python / "python.exe", *command, WINEPATH=path, PYTHONPATH=windows_path(ROOT))


def main() -> None:
    argparse.ArgumentParser(prog="dev.py windows", description=__doc__).parse_args()
    if not shutil.which("micromamba"):
        raise SystemExit("This needs micromamba on the PATH, to fetch a Python for Windows. Install it and try again.")
    with tempfile.TemporaryDirectory() as folder, virtual_screen() as display, ThreadPoolExecutor() as meanwhile:
        python = Path(folder, "python")
        installing = meanwhile.submit(install_python, python)
        with wine_on(display) as wine:
            installing.result()
            build(wine, python)
            program = unpacked(archive_for("windows", "x86_64"), Path(folder))
            run_checks(CHECKS, partial(WineDesktop, wine), program)


if __name__ == "__main__":
    main()
