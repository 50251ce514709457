"""The menu that opens over a table."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from game.language import _
from game.ui.common.settings import SETTINGS_HEIGHT, draw_settings
from game.ui.common.shell import Shell
from game.ui.kit.dialog import Dialog
from game.ui.kit.frame import Action, Frame, Node
from game.ui.kit.theme import GREEN, PARCHMENT
from game.ui.kit.widgets import button

_PITCH = 64


class Item(NamedTuple):
    id: str
    label: str
    tip: str
    glyph: str
    action: Action | None
    fill: str = PARCHMENT


class TableMenu(Dialog):
    def __init__(self, shell: Shell, items: Sequence[Item]) -> None:
        super().__init__(shell.stage)
        self._shell = shell
        self._items = [Item("back", _("Back to the game"), _("Close this menu"), "play", None, GREEN), *items]

    def draw(self, ui: Frame) -> None:
        room = self.draw_panel(ui, _("Paused"), 540, SETTINGS_HEIGHT + 104 + _PITCH * len(self._items))
        draw_settings(ui, self._shell, room.part(0, 8, room.w, SETTINGS_HEIGHT))
        for number, item in enumerate(self._items):
            box = room.part(0, SETTINGS_HEIGHT + 12 + number * _PITCH, room.w, 54)
            node = Node(item.id, box, item.tip, partial(self.close_and, item.action))
            button(ui, node, item.label, item.fill, glyph=item.glyph, size=21)
