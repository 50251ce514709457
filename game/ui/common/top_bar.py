"""The parts of the bar along the top of a screen."""

from collections.abc import Sequence
from functools import partial

from game.language import _
from game.ui.common.shell import Shell
from game.ui.kit.frame import Action, Frame, Node
from game.ui.kit.geometry import CANVAS, REST, Box
from game.ui.kit.text.typeset import width_of
from game.ui.kit.theme import GOLD, GREEN, LILAC, PLUM, display
from game.ui.kit.widgets.controls import button
from game.ui.kit.widgets.shapes import panel

BAR = CANVAS.inset(16, 10).top(46)
PAGE = CANVAS.inset(24, 18).foot(622)
"""What a screen has under the bar."""
_GAP = 10


def bar_places(ui: Frame) -> list[Box]:
    """For Back, for whatever the screen puts between, and for Rules."""
    return BAR.across(ui.prefs.by_text(116, 146), REST, ui.prefs.by_text(96, 120), gap=10)


def rules_node(shell: Shell, game: str = "", chapter: str = "", box: Box = BAR) -> Node:
    action = partial(shell.show_rules, game, chapter)
    return Node("rules", box, _("The rules, with pictures (F1)"), action, keys=("f1",), aside=True)


def rules_button(ui: Frame, shell: Shell, game: str = "", chapter: str = "", box: Box | None = None) -> None:
    node = rules_node(shell, game, chapter, box or bar_places(ui)[-1])
    button(ui, node, _("Rules"), PLUM, glyph="book", size=16, shadow=True)


def back_button(ui: Frame, tip: str, action: Action) -> None:
    node = Node("back", bar_places(ui)[0], tip, action, keys=("escape",), aside=True)
    button(ui, node, _("Back"), PLUM, glyph="back", size=19, shadow=True)


def draw_heading(ui: Frame, shell: Shell, title: str) -> None:
    """The backdrop and the bar of a screen that opens from the main menu."""
    ui.backdrop(dim=0.15)
    back_button(ui, _("Back to the main menu (Esc)"), shell.show_menu)
    rules_button(ui, shell)
    ui.text(title, BAR.middle(620, 60), display(36, GOLD, 3), "centre")


def draw_phases(ui: Frame, phases: Sequence[tuple[str, str]], current: int) -> Box:
    """Each is a name and a tooltip. Large text leaves room for the present one only. Returns the rest of the bar."""
    shown, width = list(enumerate(phases)), 346
    if ui.prefs.large_text:
        shown = [shown[min(current, len(phases) - 1)]]
        width = round(max(width_of(name, ui.grown(display(18))) for name, _tip in phases)) + 30
    box, rest = BAR.across(width, REST, gap=8)
    panel(ui, box, PLUM, 23, 4)
    row, widths = box.inset(5).top(35), [width_of(name, display(18)) for _number, (name, _tip) in shown]
    margin = (row.w - sum(widths) - _GAP * (len(shown) - 1)) / len(shown)
    for (number, (name, tip)), place in zip(shown, row.across(*(w + margin for w in widths), gap=_GAP), strict=True):
        ui.add(Node(f"phase/{number}", place, tip))
        words = place.top(32)
        if number == current:
            panel(ui, place, GOLD, 17, 4, shadow=False)
            ui.text(name, words.inset(7, 0), display(18), "centre")
        else:
            taken = ui.text(name, words.right_end(words.w - 16 * (number < current)), display(16, LILAC), "centre")
            if number < current:
                ui.glyph("ok", words.middle(taken + 18).left_end(15).centre, GREEN, 15)
        if number > shown[0][0]:
            ui.glyph("next", words.left_end(-_GAP).centre, LILAC, 14)
    return rest
