#!/usr/bin/env python3
"""Every job on a checkout: `python3 tools/dev.py COMMAND`. Each first sets up the environment that it needs."""

import argparse
import hashlib
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(PROGRAMS / "python")

# What each command does, and the programs that it runs. Further arguments go to the last of them.
COMMANDS = {
    "play": ("start the game", [[PYTHON, "-m", "game"]]),
    "test": ("run the tests", [[PYTHON, "-m", "pytest", "-n", "auto"]]),
    "lint": (
        "run ruff, mypy and import-linter",
        [
            [PYTHON, "-m", "ruff", "check"],
            [PYTHON, "-m", "ruff", "format", "--check"],
            [PYTHON, "-m", "mypy"],
            [str(PROGRAMS / "lint-imports")],
        ],
    ),
    "package": (
        "build dist/grumblebox/grumblebox",
        [[PYTHON, "-m", "PyInstaller", "--noconfirm", "--clean", "--workpath", "dist/.work", "build/grumblebox.spec"]],
    ),
    "smoke": ("drag a tile in the built program, under Xvfb", [[PYTHON, "-m", "tools.smoke"]]),
    "gallery": ("render every screen to dist/gallery", [[PYTHON, "-m", "tools.gallery"]]),
    "messages": ("extract the texts to translate", [[PYTHON, "-m", "tools.messages"]]),
}


def set_up(*, for_play: bool) -> None:
    """Installs into .venv, unless it already holds what this pyproject.toml asks for."""
    stamp = ENVIRONMENT / "installed"
    recipe = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    installed = stamp.read_text() if stamp.exists() else ""
    if installed == f"{recipe} dev" or (for_play and installed == f"{recipe} play"):
        return
    print("Setting up .venv. This happens once.", flush=True)
    subprocess.run([sys.executable, "-m", "venv", str(ENVIRONMENT)], check=True)
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "--editable", "." if for_play else ".[dev]"], cwd=ROOT, check=True)
    stamp.write_text(f"{recipe} {'play' if for_play else 'dev'}")


def main() -> int:
    # For people whose python3 is older than the project's.
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Grumblebox needs Python 3.11 or newer.")
    listing = "\n".join(f"  {name:<10}{purpose}" for name, (purpose, _) in COMMANDS.items())
    parser = argparse.ArgumentParser(epilog=listing, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("command", choices=COMMANDS)
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help="passed on to the command")
    options = parser.parse_args()
    *first, last = COMMANDS[options.command][1]
    # A record to play is named from where the user stands.
    folder = None if options.command == "play" else ROOT
    try:
        set_up(for_play=options.command == "play")
        for program in [*first, last + options.arguments]:
            subprocess.run(program, cwd=folder, check=True)
    except subprocess.CalledProcessError as error:
        return error.returncode
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
