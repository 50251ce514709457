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
    "setup": ("only set up .venv, with the tools for development", [[PYTHON, "--version"]]),
    "play": ("start the game", [[PYTHON, "-m", "game"]]),
    "test": ("run the tests", [[PYTHON, "-m", "pytest", "-n", "auto", "--dist", "worksteal"]]),
    "lint": (
        "run ruff, mypy and import-linter",
        [
            [PYTHON, "-m", "ruff", "check"],
            [PYTHON, "-m", "ruff", "format", "--check"],
            [PYTHON, "-m", "mypy"],
            [str(PROGRAMS / "lint-imports")],
        ],
    ),
    "package": ("build dist/grumblebox and this system's archive", [[PYTHON, "-m", "tools.downloads.package"]]),
    "smoke": ("unpack that archive and play it, under Xvfb", [[PYTHON, "-m", "tools.smoke"]]),
    "windows": ("build the Windows archive and play it, under Wine", [[PYTHON, "-m", "tools.downloads.windows"]]),
    "installs": ("install from the wheel and from git, and play both", [[PYTHON, "-m", "tools.downloads.installs"]]),
    "gallery": ("render every screen to dist/gallery", [[PYTHON, "-m", "tools.gallery"]]),
    "messages": ("extract and compile the texts to translate", [[PYTHON, "-m", "tools.messages"]]),
    "bench": ("measure speed beside peers", [[PYTHON, "-m", "tools.bench"]]),
    "kills": ("kill the program 200 times, and see that nothing is lost", [[PYTHON, "-m", "tools.kills"]]),
    "fuzz": ("fuzz the file readers", [[PYTHON, "-m", "tools.fuzz"]]),
    "fit": ("fit the golems' estimate of winning to self-play", [[PYTHON, "-m", "tools.golems.fit"]]),
    "calibrate": ("check that estimate on fresh games", [[PYTHON, "-m", "tools.golems.calibration"]]),
    "strength": ("play the computer golems against each other", [[PYTHON, "-m", "tools.golems.strength"]]),
    "coaching": ("check the coach's luck and skill on fresh games", [[PYTHON, "-m", "tools.golems.coaching"]]),
    "puzzles": ("find, prove and grade the shipped puzzles", [[PYTHON, "-m", "tools.golems.puzzles"]]),
    "tune": ("even out the golems of the shipped set", [[PYTHON, "-m", "tools.golems.tune"]]),
    "fairness": ("hold a GrumbleStone set to its targets", [[PYTHON, "-m", "tools.golems.fairness"]]),
    "balance": ("measure a GrumbleStone set", [[PYTHON, "-m", "tools.golems.balance"]]),
    "giants": ("measure or tune a set's giants", [[PYTHON, "-m", "tools.golems.giants"]]),
    "sounds": ("make the sounds", [[PYTHON, "-m", "tools.sounds"]]),
    "words": ("build Gruble's word lists", [[PYTHON, "-m", "tools.words"]]),
    "dictionaries": ("build Gruble's dictionaries, and the index of its lists", [[PYTHON, "-m", "tools.dictionaries"]]),
    "referee": ("measure the referee, the word lists and Gruble's computer players", [[PYTHON, "-m", "tools.referee"]]),
}
EXTRAS = {
    **dict.fromkeys(("play", "smoke", "windows", "installs"), frozenset[str]()),
    **{command: frozenset({command}) for command in ("package", "bench", "fuzz", "words", "dictionaries")},
}
DEVELOPMENT = frozenset({"dev", "package"})


def set_up(extras: frozenset[str]) -> None:
    """Installs into .venv, unless it already holds these extras of this pyproject.toml."""
    stamp = ENVIRONMENT / "installed"
    recipe = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)).hexdigest()
    installed = set(stamp.read_text().split()) if stamp.exists() else set()
    if {recipe, *extras} <= installed:
        return
    print("Setting up .venv. This happens once.", flush=True)
    subprocess.run([sys.executable, "-m", "venv", str(ENVIRONMENT)], check=True)
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "--editable", f".[{','.join(extras)}]" if extras else "."], cwd=ROOT, check=True)
    stamp.write_text(" ".join({recipe, *extras} | (installed if recipe in installed else set())))


def main() -> int:
    # For people whose python3 is older than the project's.
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Grumblebox needs Python 3.11 or newer.")
    listing = "\n".join(f"  {name:<14}{purpose}" for name, (purpose, _) in COMMANDS.items())
    parser = argparse.ArgumentParser(epilog=listing, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("command", choices=COMMANDS)
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help="passed on to the command")
    options = parser.parse_args()
    *first, last = COMMANDS[options.command][1]
    # A record to play is named from where the user stands.
    folder = None if options.command == "play" else ROOT
    try:
        set_up(EXTRAS.get(options.command, DEVELOPMENT))
        for program in [*first, last + options.arguments]:
            subprocess.run(program, cwd=folder, check=True)
    except subprocess.CalledProcessError as error:
        return error.returncode
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
