"""A Windows machine for a while: a Wine prefix of its own, with a user called Åse Ødegård."""

import os
import shutil
import signal
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from tools.desktop import USER, Desktop, check_still_running, is_running, plain_environment, running, wait_for
from tools.downloads.archive import WINDOWS_PLAY


class Wine(NamedTuple):
    prefix: Path
    environment: dict[str, str]

    def run(self, *command: str | Path, **variables: str) -> None:
        """Through pipes: with a file as one of its streams, Windows' Python fails as it starts."""
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        with running(["wine", *command], env=self.environment | variables, errors="replace", **pipes) as program:
            assert program.stdout is not None
            for line in program.stdout:
                print(line, end="", flush=True)
            if status := program.wait():
                raise SystemExit(f"{command[0]} failed under Wine, with status {status}.")


def windows_path(path: Path) -> str:
    return "Z:" + str(path.resolve()).replace("/", "\\")


@contextmanager
def wine_on(display: str) -> Iterator[Wine]:
    if not (shutil.which("wine") and shutil.which("wineserver")):
        raise SystemExit("This needs Wine. On Debian: apt-get install wine wine64")
    with tempfile.TemporaryDirectory() as folder:
        prefix = Path(folder, "prefix")
        prefix.mkdir()
        environment = plain_environment(display, Path(folder)) | {
            "USER": USER,
            "WINEPREFIX": str(prefix),
            "WINEDEBUG": "-all",
            # Otherwise Wine offers to download .NET and a browser, writes menu entries, and waits in a crash dialog.
            "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
        }

        def quietly(*command: str, check: bool = True) -> None:
            nowhere = subprocess.DEVNULL
            subprocess.run(command, env=environment, stdin=nowhere, stdout=nowhere, stderr=nowhere, check=check)

        try:
            # Kept running, or Wine would boot again for each program.
            quietly("wineserver", "--persistent")
            quietly("wine", "wineboot", "--init")
            quietly("wine", "winecfg", "/v", "win10")
            yield Wine(prefix, environment)
        finally:
            quietly("wineserver", "--kill", check=False)
            quietly("wineserver", "--wait", check=False)


class WineDesktop(Desktop):
    """Commands go to the console launcher, and windows are opened with the windowed one beside it."""

    def __init__(self, wine: Wine, folder: Path) -> None:
        super().__init__(wine.environment["DISPLAY"], folder)
        self._environment = wine.environment
        self._saved_in = wine.prefix / "drive_c" / "users" / USER / "AppData" / "Local" / "Grumblebox"
        shutil.rmtree(self._saved_in, ignore_errors=True)

    def run(self, *command: str | Path) -> str:
        if not str(command[0]).endswith(".exe"):
            return super().run(*command)
        words = [windows_path(word) if isinstance(word, Path) else word for word in command]
        done = subprocess.run(["wine", *words], env=self._environment, cwd=self.folder, input=b"", capture_output=True)
        print(done.stderr.decode("cp1252", "replace"), end="")
        return done.stdout.decode("cp1252") if done.returncode == 0 else ""

    @contextmanager
    def window_of(self, *command: str | Path) -> Iterator["subprocess.Popen[str]"]:
        # `start` opens it as a double click does, with no streams.
        program = windows_path(Path(command[0]).with_name(WINDOWS_PLAY))
        start = ["wine", "start", "/wait", "/d", windows_path(self.folder), program, *command[1:]]
        with running(start, env=self._environment, cwd=self.folder, stdin=subprocess.DEVNULL) as starter:
            self._take_window("--name", "^Grumblebox$")
            pid = self.run("xdotool", "getwindowpid", self._window).strip()
            try:
                yield starter
                check_still_running(starter)
            finally:
                with suppress(ProcessLookupError):
                    os.kill(int(pid), signal.SIGKILL)
                wait_for("the program to go", lambda: not is_running(pid))
