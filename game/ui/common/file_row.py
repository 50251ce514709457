"""A row in a list of the player's files: a saved game, or a set."""

from dataclasses import replace

from game.ui.kit.frame import Action, Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.theme import PARCHMENT, WHITE
from game.ui.kit.widgets.controls import button, plate


def file_row(ui: Frame, node: Node, art: str, delete_tip: str, delete: Action) -> tuple[Box, str]:
    """A button with a picture, and a bin beside it. Returns the room for its words, and their colour."""
    row, corner = node.box.across(REST, 52, gap=10)
    face, ink = plate(ui, replace(node, box=row), WHITE)
    picture, words = face.inset(13, 5).across(min(62, face.h - 19), REST, gap=13)
    ui.art(art, picture.centre, picture.w)
    button(ui, Node(f"{node.id}/delete", corner.shaped(), delete_tip, delete), fill=PARCHMENT, glyph="bin")
    return words, ink
