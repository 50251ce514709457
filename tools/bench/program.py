"""The packaged program's start, and what a waiting table costs. Needs Xvfb, xdotool and `dev.py package` first."""

import json
import os
import statistics
import sys
import tempfile
import time
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from pathlib import Path
from subprocess import DEVNULL, PIPE

from game.engine.grumblestone.state import Phase
from game.storage.paths import HOME_VARIABLE
from game.ui.kit.stage import ATTENTION
from game.ui.kit.window import opening_size
from tools.bench.table import four_golems
from tools.desktop import plain_environment, running, virtual_screen, wait_for
from tools.downloads import ROOT
from tools.visitor import Visitor

_PROGRAM = ROOT / "dist" / "grumblebox" / "grumblebox"
_STARTS = 25
_LAPTOP = 1366, 768
_SETTLING, _WATCHED = 5, 12
_MANY_SHADES = 20
# At its quickest: without numpy, which pygame imports if it is there, and without OpenGL.
_BARE = """
import sys; sys.modules["numpy"] = None
import os; os.environ["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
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
    """The menu counts once it has obeyed: Quit is clicked as soon as it shows, and the window must have gone."""
    with tempfile.TemporaryDirectory() as name, virtual_screen(pictures_in=Path(name)) as display:
        folder, environment = Path(name), plain_environment(display, Path(name))
        screen, click = folder / "Xvfb_screen0", _make_a_home(folder / "used")

        def timed(command: Sequence[str | Path], home: str, click: str = "") -> float:
            return _until_shown(command, environment | {HOME_VARIABLE: str(folder / home)}, screen, click)

        rounds = [
            {
                "a bare pygame window": timed(_bare(), ""),
                "the first frame": timed([_built()], f"first-{number}"),
                "the menu, in a fresh home": timed([_built()], f"fresh-{number}", click),
                "the menu, with settings and an unfinished game": timed([_built()], "used", click),
            }
            for number in range(_STARTS)
        ]
    medians = {name: statistics.median(times[name] for times in rounds) for name in rounds[0]}
    for name, seconds in medians.items():
        print(f"Starting, {name}: {1000 * seconds:.0f} ms; {seconds / medians['a bare pygame window']:.2f} ×")


def idle() -> None:
    """A person's turn among four golems at 1080p, in each phase that waits for a choice. The sound device is open."""
    with tempfile.TemporaryDirectory() as name, virtual_screen("2560x1440") as display, ExitStack() as windows:
        environment = plain_environment(display, Path(name)) | {"SDL_AUDIODRIVER": "dummy"}
        commands: dict[str, Sequence[str | Path]] = {"a bare pygame window": _bare()}
        for phase in (Phase.TUMBLE, Phase.RUMBLE, Phase.GRUMBLE):
            file = Path(name) / f"{phase.name}.json"
            file.write_text(json.dumps(four_golems(phase)))
            commands[phase.name] = [_built(), file]
        pids = {
            title: windows.enter_context(running(command, env=environment, stdout=DEVNULL)).pid
            for title, command in commands.items()
        }
        time.sleep(_SETTLING)
        print("While the golems breathe:", _shares_of_a_core(pids))
        time.sleep(ATTENTION - _WATCHED)
        print("Once they are still:", _shares_of_a_core(pids))


def _make_a_home(home: Path) -> str:
    """With settings and an unfinished game. Returns what xdotool must do to click Quit."""
    size = opening_size(_LAPTOP)
    guide = Visitor(home, size, "nb")
    x, y = guide.stage.viewport.to_pixels(guide.nodes["quit"].box.centre)
    guide.open(four_golems())
    guide.leave()
    return f"mousemove {x + (_LAPTOP[0] - size[0]) // 2} {y + (_LAPTOP[1] - size[1]) // 2} click 1\n"


def _built() -> Path:
    if not _PROGRAM.exists():
        sys.exit("Build the program first: python3 tools/dev.py package")
    return _PROGRAM


def _bare() -> list[str]:
    return [sys.executable, "-c", _BARE]


def _shares_of_a_core(pids: Mapping[str, int]) -> str:
    before = {title: _cpu_seconds(pid) for title, pid in pids.items()}
    time.sleep(_WATCHED)
    return "; ".join(f"{title} {(_cpu_seconds(pid) - before[title]) / _WATCHED:.1%}" for title, pid in pids.items())


def _cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def _until_shown(command: Sequence[str | Path], environment: dict[str, str], screen: Path, click: str) -> float:
    """Until the middle of the screen is lit. With a click: until it has many colours, is clicked, and is dark again."""
    with screen.open("rb", buffering=0) as pixels:

        def is_lit(least: int) -> bool:
            pixels.seek(screen.stat().st_size // 2)
            return len(set(pixels.read(8192)) - {0}) >= least

        while is_lit(1):
            time.sleep(0.05)
        with running(["xdotool", "-"], env=environment, stdin=PIPE) as mouse:
            assert mouse.stdin is not None
            time.sleep(0.05)
            began = time.perf_counter()
            with running(command, env=environment, stdout=DEVNULL, stderr=DEVNULL):
                wait_for("the window", lambda: is_lit(_MANY_SHADES if click else 1), 0.001)
                if click:
                    mouse.stdin.write(click)
                    mouse.stdin.close()
                    wait_for("the menu to take a click", lambda: not is_lit(1), 0.001)
                return time.perf_counter() - began
