"""Rebuilds the sounds. They are seeded, so each run gives the same files."""

import argparse
from pathlib import Path

from tools.sounds.mastering import decibels, loudness, peak, render, write
from tools.sounds.recipes import RECIPES

OUTPUT = Path(__file__).resolve().parents[2] / "assets" / "sounds"


def main(argv: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.sounds", description=__doc__)
    parser.add_argument("names", nargs="*", metavar="SOUND", help="only these (default: all)")
    parser.add_argument("--out", type=Path, default=OUTPUT, help="the folder to write to (default: assets/sounds)")
    arguments = parser.parse_args(argv)
    if unknown := [name for name in arguments.names if name not in RECIPES]:
        parser.error(f"no such sound: {', '.join(unknown)} (choose from {', '.join(RECIPES)})")

    for name in arguments.names or RECIPES:
        recipe = RECIPES[name]
        sound = render(recipe)
        try:
            arguments.out.mkdir(parents=True, exist_ok=True)
            write(sound, arguments.out / f"{name}.wav")
        except OSError as error:
            parser.error(f"cannot write to {arguments.out}: {error.strerror}")
        print(f"{name}: {recipe.seconds:.2f} s, loudness {loudness(sound):.0f} dB, peak {decibels(peak(sound)):.0f} dB")


if __name__ == "__main__":
    main()
