"""A real window on a virtual screen: Xvfb, worked with xdotool."""

import json
import os
import subprocess
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, TypeVar

from game.ui.kit.geometry import Point, Viewport

T = TypeVar("T")

USER = "Åse Ødegård"
_PATIENCE = 60


def wait_for(what: str, look: Callable[[], T | None], pause: float = 0.1) -> T:
    deadline = time.monotonic() + _PATIENCE
    while not (found := look()):
        if time.monotonic() > deadline:
            raise SystemExit(f"Gave up waiting for {what}.")
        time.sleep(pause)
    return found


def is_running(pid: str) -> bool:
    """A process that has ended may linger as a zombie where nothing reaps orphans."""
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@contextmanager
def running(command: Sequence[str | Path], **options: Any) -> Iterator["subprocess.Popen[str]"]:
    """It is killed at the end, with no chance to tidy up."""
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def check_still_running(program: "subprocess.Popen[str]") -> None:
    if program.poll() is not None:
        raise SystemExit(f"The program stopped by itself, with status {program.returncode}.")


def plain_environment(display: str, home: Path) -> dict[str, str]:
    """Without the developer's own settings, so that the program finds the usual save folder under `home`."""
    personal = ("GRUMBLEBOX_", "PYTHON", "SDL_", "WAYLAND_", "WINE", "XDG_")
    inherited = {key: value for key, value in os.environ.items() if not key.startswith(personal)}
    return inherited | {"DISPLAY": display, "HOME": str(home), "LC_ALL": "C.UTF-8", "LANGUAGE": "en"}


@contextmanager
def virtual_screen(size: str = "1366x768", pictures_in: Path | None = None) -> Iterator[str]:
    """Gives the name of a free display, by default as large as a small laptop's."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp", "-noreset"]
    command += ["-fbdir", str(pictures_in)] if pictures_in else []
    with running(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        assert server.stdout is not None
        yield ":" + server.stdout.readline().strip()
        server.terminate()
        server.wait()


class Desktop:
    """One player's machine: a display, a home folder, and a working folder far from the program."""

    def __init__(self, display: str, folder: Path) -> None:
        self.folder = folder
        self._saved_in = folder / USER / ".local" / "share" / "Grumblebox"
        self._environment = plain_environment(display, folder / USER)
        self._window = ""

    def run(self, *command: str | Path) -> str:
        done = subprocess.run(command, env=self._environment, cwd=self.folder, stdout=subprocess.PIPE, text=True)
        return done.stdout if done.returncode == 0 else ""

    @contextmanager
    def window_of(self, *command: str | Path) -> Iterator["subprocess.Popen[str]"]:
        with running(command, env=self._environment, cwd=self.folder, stdout=subprocess.PIPE) as program:
            self._take_window("--pid", str(program.pid))
            yield program
            check_still_running(program)

    def _take_window(self, *search: str) -> None:
        """A window that is found may be about to go, as a killed program's is, so it must outlast being focused."""

        def focused() -> bool:
            command = "xdotool", "search", "--onlyvisible", *search
            if not (found := self.run(*command).split()):
                return False
            self._window = found[-1]
            with suppress(subprocess.CalledProcessError):
                self.xdotool("windowfocus", "--sync", self._window)
                time.sleep(0.3)
                return self._window in self.run(*command).split()
            return False

        wait_for("the window", focused)

    def helpers(self) -> list[str]:
        """The processes that the program has spawned. Known by their folder, since under Wine they are orphans."""
        found = []
        for process in Path("/proc").glob("[0-9]*"):
            with suppress(OSError):
                ours = (process / "cwd").samefile(self.folder)
                if ours and b"multiprocessing-fork" in (process / "cmdline").read_bytes():
                    found.append(process.name)
        return found

    def xdotool(self, *words: str) -> None:
        subprocess.run(["xdotool", *words], env=self._environment, check=True)
        time.sleep(0.15)

    def point_at(self, point: Point) -> None:
        lines = self.run("xdotool", "getwindowgeometry", "--shell", self._window).split()
        geometry = {key: int(value) for key, value in (line.split("=") for line in lines)}
        x, y = Viewport((geometry["WIDTH"], geometry["HEIGHT"])).to_pixels(point)
        self.xdotool("mousemove", "--window", self._window, str(x), str(y))

    def click(self, point: Point) -> None:
        self.point_at(point)
        self.xdotool("click", "1")
        time.sleep(0.6)

    def saves(self, game: str) -> list[dict[str, Any]]:
        return [json.loads(path.read_bytes()) for path in self.files(f"saves/{game}-*.json")]

    def files(self, pattern: str) -> list[Path]:
        return list(self._saved_in.glob(pattern))

    def pictures(self) -> list[Path]:
        user = next(folder for folder in self._saved_in.parents if folder.name == USER)
        return list(user.glob("Documents/Grumblebox/*.png"))
