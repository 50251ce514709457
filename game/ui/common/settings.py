"""The settings, by themselves or inside a table's menu."""

from collections.abc import Callable, Sequence
from functools import partial

from game.language import LANGUAGES, _
from game.ui.common.shell import Shell
from game.ui.kit.dialog import Dialog
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.theme import display
from game.ui.kit.widgets.controls import Option, options, stepper, switch

SETTINGS_HEIGHT = 300

_VOLUMES = range(10, 101, 10)
_SPEEDS = (50, 75, 100, 150, 200)
_TEXT_SIZES = (100, 125, 150)


def draw_settings(ui: Frame, shell: Shell, box: Box) -> None:
    left, right = (column.rows(5, 12) for column in box.columns(2, 30))
    tip = _("The language of menus and messages")
    languages = [
        Option(code, name, tip, partial(shell.choose_language, code), code == shell.language)
        for code, name in LANGUAGES.items()
    ]
    options(ui, "language", left[0], languages, 19)
    node = Node("full-screen", left[1], _("F11 switches this at any time."), shell.toggle_full_screen)
    switch(ui, node, _("Full screen"), on=shell.settings.full_screen)
    tip = _("Shorter waits, and the golems' dice roll by themselves.")
    _switch(ui, shell, "fast_play", left[2], _("Fast play"), tip)
    tip = _("Things fade in where they belong. Nothing flies, shakes or spins.")
    _switch(ui, shell, "reduced_motion", left[3], _("Reduced motion"), tip)
    free_rows = iter((left[4], right[4]))
    for game in shell.games.values():
        game.draw_settings(ui, free_rows)
    tip = _("Makes every label larger. Pictures give way, and some buttons keep only their symbol.")
    _percentage(ui, shell, "text_size", right[0], _("Text size"), tip, _TEXT_SIZES)
    _percentage(ui, shell, "animation_speed", right[1], _("Animation speed"), _("Higher is faster."), _SPEEDS)
    _percentage(ui, shell, "volume", right[2], _("Volume"), _("How loud the sounds are"), _VOLUMES)
    _switch(ui, shell, "muted", right[3], _("Mute"), _("No sound at all. Nothing is told by sound alone."))


def _changer(shell: Shell, name: str) -> Callable[[object], None]:
    def change(value: object) -> None:
        setattr(shell.settings, name, value)
        shell.save_settings()
        if name in ("volume", "muted"):
            shell.stage.speaker.play("ding")

    return change


def _switch(ui: Frame, shell: Shell, name: str, box: Box, label: str, tip: str) -> None:
    on = getattr(shell.settings, name)
    switch(ui, Node(name.replace("_", "-"), box, tip, partial(_changer(shell, name), not on)), label, on=on)


def _percentage(ui: Frame, shell: Shell, name: str, box: Box, label: str, tip: str, steps: Sequence[int]) -> None:
    value = getattr(shell.settings, name)

    def step(by: int) -> None:
        _changer(shell, name)(next(other for other in steps[::by] if (other - value) * by > 0))

    words, place = box.across(REST, ui.prefs.by_text(176, 156), gap=10)
    ui.text(label, words, display(18))
    node = Node(name.replace("_", "-"), place.inset(0, 3), tip)
    stepper(ui, node, f"{value}%", step, at_ends=(value <= steps[0], value >= steps[-1]))


class SettingsDialog(Dialog):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.stage)
        self._shell = shell

    def draw(self, ui: Frame) -> None:
        room = self.draw_panel(ui, _("Settings"), ui.prefs.by_text(880, 960), SETTINGS_HEIGHT + 100)
        draw_settings(ui, self._shell, room)
