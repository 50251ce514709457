"""The settings, by themselves or inside a table's menu."""

from game.language import _
from game.ui.common.shell import Shell
from game.ui.kit.dialog import Dialog
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import Box
from game.ui.kit.theme import MUTED, body
from game.ui.kit.widgets import switch

SETTINGS_HEIGHT = 156


def draw_settings(ui: Frame, shell: Shell, box: Box) -> None:
    settings = shell.settings

    def toggle_fast_play() -> None:
        settings.fast_play = not settings.fast_play
        shell.save_settings()

    rows = (
        ("full-screen", _("Full screen"), _("F11 switches this at any time."), shell.toggle_full_screen),
        ("fast-play", _("Fast play"), _("Shorter waits, and the golems' dice roll by themselves."), toggle_fast_play),
    )
    values = (settings.full_screen, settings.fast_play)
    for (name, label, note, toggle), on, row in zip(rows, values, box.rows(len(rows), 0), strict=True):
        switch(ui, Node(name, row._replace(h=42), note, toggle), label, on=on)
        ui.text(note, row.part(72, 38, row.w - 72, 24), body(15, MUTED))


class SettingsDialog(Dialog):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.stage)
        self._shell = shell

    def draw(self, ui: Frame) -> None:
        room = self.draw_panel(ui, _("Settings"), 540, SETTINGS_HEIGHT + 104)
        draw_settings(ui, self._shell, room.part(0, 8, room.w, SETTINGS_HEIGHT))
