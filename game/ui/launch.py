"""Opens the window at once, and then starts the app in it."""

import gc
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

import pygame

from game.engine import Match
from game.language import _
from game.storage.error_log import write_log
from game.storage.paths import home
from game.ui.kit.geometry import Viewport
from game.ui.kit.prefs import DisplayPrefs
from game.ui.kit.render.canvas import Canvas
from game.ui.kit.render.compositor import Compositor
from game.ui.kit.render.sprite_cache import sprites_for
from game.ui.kit.theme import PLUM
from game.ui.kit.window import Window
from game.ui.menu import logo


def run(game: Match[Any, Any, Any] | Path | None, host: str | None) -> int:
    """Opens the window: at the menu, in a copy of a game, or as if a file were dropped on it. Returns the status."""
    try:
        window = Window("Grumblebox")
    except pygame.error as error:
        print(_("grumblebox: cannot open a window: {cause}").format(cause=error), file=sys.stderr)
        return 1
    try:
        _show_the_logo(window)
        # Only now, because loading the screens takes as long again.
        from game.session.bot_worker import BotProcess
        from game.ui.app import App

        spare_the_collector()
        App(window, home(), BotProcess(), host).play(game)
    except Exception as error:
        log = write_log(home(), error)
        text = _("What happened is written down here:") + f" {log}" if log else _("No log could be written.")
        print(f"grumblebox: {error!r}. {text}", file=sys.stderr)
        with suppress(pygame.error):
            pygame.display.message_box(_("Something went wrong"), text, "error")
        return 1
    finally:
        pygame.display.quit()
    return 0


def spare_the_collector() -> None:
    """Or it goes through every module now and then, which takes three frames, and through each new table's parts."""
    gc.freeze()
    gc.set_threshold(20_000)


def _show_the_logo(window: Window) -> None:
    ui = Canvas(Viewport(window.surface.size), sprites_for(window.surface.size), DisplayPrefs())
    ui.wash(1, PLUM)
    ui.art(logo.ART, logo.CENTRE, logo.WIDTH)
    Compositor().paint(window.surface, ui.blits)
    window.native.flip()
