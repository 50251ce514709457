"""The parts of the bar along the top of a screen."""

from collections.abc import Sequence
from functools import partial

from game.language import _
from game.ui.common.shell import Shell
from game.ui.kit.frame import Action, Frame, Node
from game.ui.kit.geometry import Box
from game.ui.kit.text.typeset import width_of
from game.ui.kit.theme import GOLD, GREEN, LILAC, PLUM, display
from game.ui.kit.widgets.controls import button
from game.ui.kit.widgets.shapes import panel

RULES = Box(1168, 10, 96, 46)


def rules_button(ui: Frame, shell: Shell, game: str = "", chapter: str = "", box: Box = RULES) -> None:
    action = partial(shell.show_rules, game, chapter)
    node = Node("rules", box, _("The rules, with pictures (F1)"), action, keys=("f1",), aside=True)
    button(ui, node, _("Rules"), PLUM, glyph="book", size=16, shadow=True)


def back_button(ui: Frame, tip: str, action: Action) -> None:
    node = Node("back", Box(16, 10, 116, 46), tip, action, keys=("escape",), aside=True)
    button(ui, node, _("Back"), PLUM, glyph="back", size=19, shadow=True)


def draw_phases(ui: Frame, phases: Sequence[tuple[str, str]], current: int) -> float:
    """Each is a name and a tooltip. Large text leaves room for the present one only. Returns the right edge."""
    shown = list(enumerate(phases))
    if ui.prefs.text_scale > 1:
        shown = [shown[min(current, len(phases) - 1)]]
    box = Box(16, 10, 346 if len(shown) > 1 else 150, 46)
    panel(ui, box, PLUM, 23, 4)
    for (number, (name, tip)), place in zip(shown, box.part(5, 5, box.w - 10, 35).columns(len(shown), 10), strict=True):
        ui.add(Node(f"phase/{number}", place, tip))
        words = place._replace(h=32)
        if number == current:
            panel(ui, place, GOLD, 17, 4, shadow=False)
            ui.text(name, words.inset(7, 0), display(18), "centre")
        elif number < current:
            width = min(width_of(name, ui.grown(display(16))), place.w - 22)
            ui.glyph("ok", (place.cx - width / 2 - 4, words.cy), GREEN, 15)
            ui.text(name, words.part(18, 0, place.w - 22, words.h), display(16, LILAC), "centre")
        else:
            ui.text(name, words.inset(3, 0), display(16, LILAC), "centre")
        if place.x > box.x + 10:
            ui.glyph("next", (place.x - 5, words.cy), LILAC, 14)
    return box.right
