"""Installs the wheel, and then the last commit through git, each outside the checkout, and plays them."""

import argparse
import subprocess
import sys
import tempfile
import venv
from functools import partial
from pathlib import Path

from game import __version__
from tools.desktop import Desktop, virtual_screen
from tools.downloads import DIST, ROOT
from tools.smoke import CHECKS, run_checks


def _pip(*words: str | Path, folder: Path) -> None:
    subprocess.run(
        [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check", *words], cwd=folder, check=True
    )


def main() -> None:
    argparse.ArgumentParser(prog="dev.py installs", description=__doc__).parse_args()
    _pip("wheel", "--no-deps", "--wheel-dir", DIST, ".", folder=ROOT)
    with virtual_screen() as display:
        for source in (DIST / f"grumblebox-{__version__}-py3-none-any.whl", f"git+{ROOT.as_uri()}"):
            print(f"pip install {source}", flush=True)
            with tempfile.TemporaryDirectory() as place:
                folder = Path(place)
                venv.create(folder, symlinks=True)
                _pip("--python", folder / "bin" / "python", "install", "--no-compile", source, folder=folder)
                run_checks(CHECKS, partial(Desktop, display), folder / "bin" / "grumblebox")


if __name__ == "__main__":
    main()
