"""The packaged program's start, and what it costs when nobody is there. Needs Xvfb, and `dev.py package` first."""

import os
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from subprocess import DEVNULL

from game.ui.kit.stage import ATTENTION
from tools.desktop import plain_environment, running, virtual_screen
from tools.downloads import ROOT
from tools.sample_games import EXAMPLES

_PROGRAM = ROOT / "dist" / "grumblebox" / "grumblebox"
_STARTS = 25
_WATCHED = 20
# Without numpy, which pygame imports if it is there: a bare window has no need of it.
_BARE = """
import sys; sys.modules["numpy"] = None
import pygame
pygame.display.init()
window = pygame.Window("Bare", (1152, 648))
window.get_surface().fill("purple")
window.flip()
while True:
    if pygame.event.wait().type == pygame.WINDOWEXPOSED:
        window.flip()
"""


def start() -> None:
    """Until the middle of the screen has one colour that is not black, or, for the menu, many. They take turns."""
    starts: dict[str, tuple[Sequence[str | Path], int]] = {
        "a bare pygame window": (_bare(), 1),
        "the first frame": ([_built()], 1),
        "the menu": ([_built()], 20),
    }
    with tempfile.TemporaryDirectory() as folder, virtual_screen(pictures_in=Path(folder)) as display:
        screen, environment = Path(folder) / "Xvfb_screen0", plain_environment(display, Path(folder))
        rounds = [[_until_shown(*start, environment, screen) for start in starts.values()] for _ in range(_STARTS)]
    medians = [statistics.median(seconds) for seconds in zip(*rounds, strict=True)]
    for name, seconds in zip(starts, medians, strict=True):
        print(f"Starting, {name}: {1000 * seconds:.0f} ms; {seconds / medians[0]:.2f} ×")


def idle() -> None:
    with _windows([_built(), EXAMPLES / "grumblestone-midgame.json"], _bare()) as pids:
        time.sleep(ATTENTION + 5)
        before = [_cpu_seconds(pid) for pid in pids]
        time.sleep(_WATCHED)
        ours, bare = ((_cpu_seconds(pid) - earlier) / _WATCHED for pid, earlier in zip(pids, before, strict=True))
    print(f"A still table, with the sound device open: {ours:.1%} of a core; a bare pygame window {bare:.1%}")


def _built() -> Path:
    if not _PROGRAM.exists():
        sys.exit("Build the program first: python3 tools/dev.py package")
    return _PROGRAM


def _bare() -> list[str]:
    return [sys.executable, "-c", _BARE]


@contextmanager
def _windows(ours: Sequence[str | Path], peer: Sequence[str | Path]) -> Iterator[list[int]]:
    with tempfile.TemporaryDirectory() as folder, virtual_screen() as display:
        environment = plain_environment(display, Path(folder)) | {"SDL_AUDIODRIVER": "dummy"}
        with running(ours, env=environment) as one, running(peer, env=environment, stdout=DEVNULL) as other:
            yield [one.pid, other.pid]


def _cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def _until_shown(command: Sequence[str | Path], shades: int, environment: dict[str, str], screen: Path) -> float:
    with screen.open("rb", buffering=0) as pixels:

        def is_lit(least: int) -> bool:
            pixels.seek(screen.stat().st_size // 2)
            return len(set(pixels.read(8192)) - {0}) >= least

        while is_lit(1):
            time.sleep(0.05)
        began = time.perf_counter()
        with running(command, env=environment, stdout=DEVNULL, stderr=DEVNULL):
            while not is_lit(shades):
                time.sleep(0.001)
            return time.perf_counter() - began
