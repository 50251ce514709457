"""The settings, by themselves or inside a table's menu."""

from functools import partial

from game.language import LANGUAGES, _
from game.ui.common.rulings import RulingsDialog
from game.ui.common.shell import Shell
from game.ui.kit.dialog import Dialog
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import Box
from game.ui.kit.theme import MUTED, PARCHMENT, body
from game.ui.kit.widgets import Option, button, options, switch

SETTINGS_HEIGHT = 262


def draw_settings(ui: Frame, shell: Shell, box: Box) -> None:
    settings = shell.settings

    def toggle_fast_play() -> None:
        settings.fast_play = not settings.fast_play
        shell.save_settings()

    rows = (
        ("full-screen", _("Full screen"), _("F11 switches this at any time."), shell.toggle_full_screen),
        ("fast-play", _("Fast play"), _("Shorter waits, and the golems' dice roll by themselves."), toggle_fast_play),
    )
    languages = [
        Option(
            code,
            name,
            _("The language of menus and messages"),
            partial(shell.choose_language, code),
            code == shell.language,
        )
        for code, name in LANGUAGES.items()
    ]
    options(ui, "language", box._replace(h=46), languages, 19)
    values = (settings.full_screen, settings.fast_play)
    for (name, label, note, toggle), on, row in zip(
        rows, values, box.part(0, 56, box.w, 140).rows(len(rows), 0), strict=True
    ):
        switch(ui, Node(name, row._replace(h=42), note, toggle), label, on=on)
        ui.text(note, row.part(72, 38, row.w - 72, 24), body(15, MUTED))
    rulings = Node(
        "rulings",
        box.part(0, 202, box.w, 54),
        _("See and forget what the table has ruled about words in Gruble"),
        lambda: shell.stage.push(RulingsDialog(shell.stage, shell.saves.home)),
    )
    button(ui, rulings, _("Remembered rulings"), PARCHMENT, glyph="book", size=21)


class SettingsDialog(Dialog):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.stage)
        self._shell = shell

    def draw(self, ui: Frame) -> None:
        room = self.draw_panel(ui, _("Settings"), 540, SETTINGS_HEIGHT + 104)
        draw_settings(ui, self._shell, room.part(0, 8, room.w, SETTINGS_HEIGHT))
