"""The menu that opens over a table."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.language import _
from game.ui.common.settings import SETTINGS_HEIGHT, draw_settings
from game.ui.common.shell import Shell
from game.ui.kit.dialog import Dialog
from game.ui.kit.frame import Action, Frame, Node
from game.ui.kit.geometry import REST
from game.ui.kit.growth import alike
from game.ui.kit.theme import GREEN, PARCHMENT, display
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
        room = self.draw_panel(
            ui, _("Paused"), ui.prefs.by_text(1220, 1264), max(SETTINGS_HEIGHT, 60 * len(items)) + 100
        )
        buttons, line, settings = room.across(ui.prefs.by_text(340, 370), 2, REST, gap=21)
        slab(ui, line, PARCHMENT, 1)
        draw_settings(ui, self._shell, settings.top(SETTINGS_HEIGHT))
        size = alike(ui, (item.label for item in items), display(21), buttons.inset(28, 0).top(42)).size
        for item, box in zip(items, buttons.rows(len(items), 10), strict=True):
            node = Node(item.id, box, item.tip, partial(self.close_and, item.action))
            button(ui, node, item.label, item.fill, glyph=item.glyph, size=size)
