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
from game.ui.kit.render.sprites import draw_figure
from game.ui.kit.svg import art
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

        # Or the collector goes through every module now and then, which takes three frames.
        gc.freeze()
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


def _show_the_logo(window: Window) -> None:
    viewport, figure = Viewport(window.surface.size), art(logo.ART)
    sprite, (x, y) = draw_figure(figure, viewport.scale * logo.WIDTH / figure.bounds.w), viewport.to_pixels(logo.CENTRE)
    window.surface.fill(PLUM)
    window.surface.blit(sprite.surface, (x + sprite.left, y + sprite.top))
    window.native.flip()
