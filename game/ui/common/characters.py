"""The characters: the golems, their friends who make up Gruble's eight, and the giants."""

from typing import NamedTuple

from game.language import N_, _
from game.ui.kit.geometry import Box, Point
from game.ui.kit.render.canvas import Canvas
from game.ui.kit.theme import WHITE, mix
from game.ui.kit.widgets.shapes import slab


class Character(NamedTuple):
    id: str
    message: str
    light: str
    dark: str
    folder: str = "golems"

    @property
    def name(self) -> str:
        return _(self.message)

    @property
    def art(self) -> str:
        return f"{self.folder}/{self.id}"


CHARACTERS = {
    character.id: character
    for character in (
        Character("amber", N_("Amber"), "#f0703f", "#b23a26"),
        Character("frostbite", N_("Sir Frostbite IV"), "#6db9f2", "#2c5cb4"),
        Character("petrox", N_("Crumbleclad Petrox"), "#8cc96a", "#33703f"),
        Character("cyclonia", N_("Cyclonia"), "#bd95f5", "#6b3fb8"),
        Character("rockbottom", N_("Rockbottom"), "#f5c451", "#8a5a14"),
        Character("quartz", N_("Quartz"), "#ffa9cb", "#a83479"),
        Character("pyrite", N_("Pyrite"), "#c8eee0", "#6e6018"),
        Character("coral", N_("Coral"), "#35c2b8", "#17666c"),
        Character("slate", N_("Slate"), "#a3aab9", "#484d68"),
    )
}


GIANTS = {
    "stoneskin": Character("old-crag", N_("Old Crag"), "#d4e4f4", "#565470", "giants"),
    "regrowth": Character("mossback", N_("Mossback"), "#e2f2b8", "#3d6b2a", "giants"),
    "greed": Character("goldmaw", N_("Goldmaw"), "#ffdf9e", "#6b4226", "giants"),
    "thorns": Character("thornhide", N_("Thornhide"), "#ffc8b4", "#8c2440", "giants"),
    "lightning": Character("stormcrown", N_("Stormcrown"), "#c4dcfa", "#2f3c8c", "giants"),
}
"""By their power, so that a giant of a player's own has a face too."""


def niche(ui: Canvas, character: Character, centre: Point, size: float) -> None:
    slab(ui, Box.around(centre, size), mix(character.light, WHITE, 0.45), min(14, size * 0.26), 2.5)


def avatar(ui: Canvas, character: Character, centre: Point, size: float, mood: str = "calm") -> None:
    niche(ui, character, centre, size)
    ui.art(f"{character.art}#{mood}", centre, size * 0.94)
