"""The menu that opens over a table."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.language import _
from game.ui.common.settings import SETTINGS_HEIGHT, draw_settings
from game.ui.common.shell import Shell
from game.ui.kit.dialog import Dialog
from game.ui.kit.frame import Action, Frame, Node
from game.ui.kit.geometry import Box
from game.ui.kit.theme import GREEN, PARCHMENT
from game.ui.kit.widgets.controls import button
from game.ui.kit.widgets.shapes import slab


class MenuItem(NamedTuple):
    id: str
    label: str
    tip: str
    glyph: str
    action: Action | None
    fill: str = PARCHMENT


class TableMenu(Dialog):
    def __init__(self, shell: Shell, items: Callable[[], Sequence[MenuItem]]) -> None:
        super().__init__(shell.stage)
        self._shell = shell
        self._items = items

    def draw(self, ui: Frame) -> None:
        items = [MenuItem("back", _("Back to the game"), _("Close this menu"), "play", None, GREEN), *self._items()]
        room = self.draw_panel(ui, _("Paused"), 1220, max(SETTINGS_HEIGHT, 60 * len(items)) + 100)
        slab(ui, Box(room.x + 361, room.y, 2, room.h - 4), PARCHMENT, 1)
        draw_settings(ui, self._shell, room.part(384, 0, room.w - 384, SETTINGS_HEIGHT))
        for item, box in zip(items, room._replace(w=340).rows(len(items), 10), strict=True):
            node = Node(item.id, box, item.tip, partial(self.close_and, item.action))
            button(ui, node, item.label, item.fill, glyph=item.glyph, size=21)
