"""Renders every screen to PNG: `python3 tools/dev.py gallery [--size 1920x1080] [PART-OF-NAME ...]`."""

import argparse
import tempfile
from itertools import product
from pathlib import Path

import pygame
from daltonlens import simulate

from game.language import LANGUAGES
from tools.screens import SCREENS
from tools.visitor import Visitor

ROOT = Path(__file__).resolve().parent.parent
SIZES = ("1920x1080", "960x540")
SIGHTS = ("protan", "deutan", "tritan")


def see_with(sight: str, picture: pygame.Surface) -> None:
    pixels = pygame.surfarray.pixels3d(picture)
    pixels[:] = simulate.Simulator_Brettel1997().simulate_cvd(pixels, simulate.Deficiency[sight.upper()], severity=1)


def main() -> None:
    parser = argparse.ArgumentParser(description="Render every screen to PNG.")
    parser.add_argument("names", nargs="*", help="only the screens whose names hold one of these")
    parser.add_argument("--size", action="append", help=f"a window size; by default {' and '.join(SIZES)}")
    parser.add_argument("--out", type=Path, default=ROOT / "dist" / "gallery", help="the folder for the pictures")
    parser.add_argument("--language", action="append", choices=LANGUAGES, help="by default both")
    parser.add_argument("--text-size", type=int, default=100, help="in per cent")
    parser.add_argument("--sight", choices=SIGHTS, help="as it looks with this kind of colour blindness")
    arguments = parser.parse_args()
    names = [name for name in SCREENS if not arguments.names or any(part in name for part in arguments.names)]
    for language, size in product(arguments.language or LANGUAGES, arguments.size or SIZES):
        width, height = map(int, size.split("x"))
        folder = arguments.out / language / size
        folder.mkdir(parents=True, exist_ok=True)
        for name in names:
            with tempfile.TemporaryDirectory() as home:
                visitor = Visitor(Path(home), (width, height), language)
                visitor.app.settings.text_size = arguments.text_size
                visitor.app.save_settings()
                SCREENS[name](visitor)
                if arguments.sight:
                    see_with(arguments.sight, visitor.app.window.surface)
                visitor.photograph(folder / f"{name}.png")
                visitor.leave()
        print(f"{len(names)} pictures in {folder}")


if __name__ == "__main__":
    main()
