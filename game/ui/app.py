"""The program: its window, its loop, and the way from one screen to another."""

import time
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pygame

from game.bots.memory import forget_positions
from game.engine import IllegalMove, Match
from game.engine.errors import RefusalReason
from game.language import _, speak, system_language
from game.session.bot_worker import BotWorker
from game.session.registry import guest_session
from game.session.seating import seat_tutorial
from game.session.session import AnySession
from game.storage.choices import Language
from game.storage.error_log import write_log
from game.storage.files import cause_of, sweep_scratch
from game.storage.saves import Saves
from game.storage.settings import SettingsFile
from game.ui.common.error_text import bad_file_text, in_words
from game.ui.common.rules_dialog import RulesDialog
from game.ui.common.shell import GameScreens
from game.ui.error_dialogs import tell_of_damage, tell_of_error, tell_of_full_game
from game.ui.kit.input.keys import switches_full_screen
from game.ui.kit.prefs import DisplayPrefs
from game.ui.kit.stage import Stage
from game.ui.kit.stopwatch import Stopwatch
from game.ui.kit.window import Window
from game.ui.menu.main import MainMenu
from game.ui.registry import SCREENS

_FRAME = 1 / 60
_DROWSY = 0.04
_LONGEST_SLEEP = 1.0


class App:
    """It imports a screen where it opens it, so that the menu waits for none."""

    def __init__(self, window: Window, folder: Path, worker: BotWorker, host: str | None) -> None:
        self.window = window
        self.worker = worker
        self.host = host
        self.running = True
        self.games: Mapping[str, GameScreens] = {screens.name: screens(self) for screens in SCREENS}
        self._session: AnySession | None = None
        sweep_scratch(folder)
        self.saves = Saves(folder)
        self._settings_file = SettingsFile(folder)
        self.settings = self._settings_file.values
        self._settings_failed = False
        self._system_language = system_language(locale["language"] for locale in pygame.system.get_pref_locales())
        speak(self.language)
        window.set_full_screen(self.settings.full_screen)
        self.stage = Stage(window.surface.size)
        self._apply_settings()
        self.show_menu()
        if trouble := self._settings_file.trouble:
            text = _("The settings could not be read, so the usual ones are in use. {trouble}")
            self.stage.toast(text.format(trouble=bad_file_text(trouble)))

    def show_menu(self) -> None:
        self.clear_the_table()
        self.stage.show(MainMenu(self))

    def show_rules(self, game: str = "", chapter: str = "") -> None:
        self.stage.push(RulesDialog(self.stage, [screens.rules() for screens in self.games.values()], game, chapter))

    def set_up(self, game: str) -> None:
        self.clear_the_table()
        self.stage.show(self.games[game].setup())

    def open_workshop(self) -> None:
        from game.ui.workshop.set_list import SetList

        self.stage.show(SetList(self))

    def teach(self, game: str, tutorial: str = "") -> None:
        self.open_game(seat_tutorial(tutorial or self.games[game].tutorial, [_("Learner"), _("Teacher")], self.saves))

    def replay(self, session: AnySession) -> None:
        self.stage.push(self.games[session.game].replay(session))

    def open_file(self, path: Path) -> None:
        from game.ui.dropped_files import open_record, take_in_set

        if self.stage.scene.takes_file(path):
            self.stage.redraw()
        elif path.suffix.lower() == ".toml":
            take_in_set(self, path)
        elif advice := "".join(screens.advice_on(path) for screens in self.games.values()):
            self.stage.toast(advice)
        elif self._session and self._session.autosave.trouble:
            self.stage.toast(_("This game is not being saved, so leave it before you open another."))
        else:
            open_record(self, path)

    def open_game(self, session: AnySession) -> None:
        self.clear_the_table()
        self._session = session
        self.stage.show(self.games[session.game].table(session))

    def clear_the_table(self) -> None:
        """Stops whatever the last game had running."""
        if self._session:
            self._session.close()
            self._session = None
            forget_positions()

    def save_settings(self) -> None:
        self._apply_settings()
        try:
            self._settings_file.save()
        except OSError as error:
            if not self._settings_failed:
                self.stage.toast(
                    _("The settings are not being saved ({cause}).").format(cause=in_words(cause_of(error)))
                )
            self._settings_failed = True

    @property
    def language(self) -> Language:
        return self.settings.language or self._system_language

    def choose_language(self, language: Language) -> None:
        self.settings.language = language
        speak(language)
        self.save_settings()

    def toggle_full_screen(self) -> None:
        self.settings.full_screen = not self.settings.full_screen
        self.window.set_full_screen(self.settings.full_screen)
        self.stage.expose()
        self.save_settings()

    def quit(self) -> None:
        self.stage.scene.hidden()
        self.clear_the_table()
        self.running = False

    def step(self, seconds: float, events: list[pygame.Event]) -> bool:
        """One turn of the loop. Returns whether the picture changed."""
        self.stage.update(seconds)
        self._fit_window()
        for event in events:
            self._handle(event)
        if self.saves.repairs:
            tell_of_damage(self, *self.saves.repairs.pop(0))
        self._fit_window()
        changed = self.stage.paint(self.window.surface)
        if changed:
            self.window.show(changed)
        self.window.place_input_method(self.stage.typing_area)
        self.window.keep_the_screen_on(self.stage.scene.keeps_the_screen_on)
        return bool(changed)

    def play(self, game: Match[Any, Any, Any] | Path | None) -> None:
        if isinstance(game, Path):
            self.open_file(game)
        elif game:
            self.open_game(guest_session(game, self.saves))
        try:
            self.loop()
        except KeyboardInterrupt:
            self.quit()

    def loop(self) -> None:
        """Sleeps until there is input or something is due, so that a still screen costs nothing."""
        stopwatch, failed = Stopwatch(), False
        while self.running:
            events = self._await_input(0 if self.saves.repairs else min(self.stage.idle_for, _LONGEST_SLEEP))
            seconds = stopwatch.lap()
            try:
                if seconds is None:
                    self.stage.wake()
                self.step(seconds or 0, events)
                failed = False
            except Exception as error:
                # Twice running means that the menu itself is broken.
                if failed:
                    raise
                failed = True
                self.recover(error)
            # Not before the first frame is up.
            self.stage.speaker.open()
            time.sleep(max(0, stopwatch.last + _FRAME - time.perf_counter()))

    def recover(self, error: Exception) -> None:
        """From an error that nobody expected: the game is saved, and the menu says what happened."""
        is_full = isinstance(error, IllegalMove) and error.why is RefusalReason.TOO_MANY_MOVES
        log, session = None if is_full else write_log(self.saves.home, error), self._session
        if session:
            session.save()
        self.show_menu()
        if is_full:
            tell_of_full_game(self)
        else:
            tell_of_error(self, log, game_saved=bool(session and not session.script and not session.autosave.trouble))

    def _await_input(self, seconds: float) -> list[pygame.Event]:
        """Not `event.wait`, which looks a thousand times a second and takes 3% of a core."""
        until = time.perf_counter() + seconds
        pause = _FRAME if self.stage.is_attended else _DROWSY
        while not (events := pygame.event.get()) and (left := until - time.perf_counter()) > 0:
            time.sleep(min(left, pause))
        return events

    def _apply_settings(self) -> None:
        settings = self.settings
        self.stage.prefs = DisplayPrefs(
            settings.text_size / 100, settings.animation_speed / 100, settings.reduced_motion
        )
        self.stage.expose()
        self.stage.speaker.volume = 0 if settings.muted else settings.volume / 100

    def _fit_window(self) -> None:
        if self.window.surface.size != self.stage.viewport.size:
            self.stage.resize(self.window.surface.size)

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.quit()
        elif event.type == pygame.WINDOWEXPOSED:
            # The screen has lost the picture, but the surface has not.
            self.window.show([self.window.surface.get_rect()])
        elif event.type == pygame.WINDOWSIZECHANGED:
            self.stage.expose()
        elif event.type == pygame.DROPFILE:
            self.open_file(Path(event.file))
        elif switches_full_screen(event, is_on=self.settings.full_screen):
            self.toggle_full_screen()
        else:
            self.stage.handle(self.window.in_pixels(event))
