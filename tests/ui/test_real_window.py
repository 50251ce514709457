"""The program in a window on Xvfb, for what posted events cannot show: what the system really sends."""

import json
import os
import shutil
import sys

import pytest

from tools.desktop import Desktop, virtual_screen, wait_for
from tools.sample_games import word_game

pytestmark = pytest.mark.skipif(
    not os.environ.get("CI") and not all(map(shutil.which, ("Xvfb", "xdotool", "setxkbmap"))),
    reason="needs Xvfb, xdotool and setxkbmap",
)
# Keys by their place, so that xdotool sends what a finger would, whatever the layout.
CTRL, A, C, V, RIGHT, KEYPAD_HOME, KEYPAD_DELETE = "37", "38", "54", "55", "114", "79", "91"


@pytest.mark.parametrize("layout", ["ru", "ru,us"])
def test_a_russian_keyboard_copies_and_pastes_and_its_keypad_edits(tmp_path, pytestconfig, layout):
    (tmp_path / "words.json").write_text(json.dumps(word_game(2)))
    program = "env", f"PYTHONPATH={pytestconfig.rootpath}", "SDL_AUDIODRIVER=dummy", sys.executable, "-m", "game"

    with virtual_screen() as display:
        desktop = Desktop(display, tmp_path)
        desktop.run("setxkbmap", layout)
        with desktop.window_of(*program, "words.json"):
            wait_for("the game's own copy", lambda: desktop.saves("gruble"))
            desktop.xdotool("key", "Return")
            wait_for("the clock to start", lambda: desktop.saves("gruble")[0]["app"]["clocks_started"])

            keys = A, V, f"{CTRL}+{A}", f"{CTRL}+{C}", RIGHT, f"{CTRL}+{V}", KEYPAD_HOME, KEYPAD_DELETE
            desktop.xdotool("key", "--delay", "40", *keys)

            assert wait_for("the pasted word", lambda: desktop.saves("gruble")[0]["moves"][-1].get("text") == "мфм")
