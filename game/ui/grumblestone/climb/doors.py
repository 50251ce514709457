"""The door from set-up to the giants, and the three ways to meet one."""

from functools import partial

from msgspec.structs import replace

from game.language import _
from game.session.grumblestone.climb import Climb
from game.storage.grumblestone import GiantChoices
from game.ui.common.characters import GIANTS
from game.ui.common.shell import Shell
from game.ui.grumblestone.climb.giant_setup import GiantSetup
from game.ui.grumblestone.climb.mountain import open_the_climb, open_todays_giant
from game.ui.grumblestone.climb.parts import draw_ours, show, tell_of_climb
from game.ui.kit.dialog import Dialog
from game.ui.kit.frame import Action, Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.theme import (
    CREAM,
    GOLD,
    GREEN,
    LILAC,
    MUTED,
    PALE_GOLD,
    PARCHMENT,
    VIOLET,
    body,
    bold,
    display,
)
from game.ui.kit.widgets.controls import button, plate
from game.ui.kit.widgets.shapes import glow, slab


def draw_giants_button(ui: Frame, shell: Shell, box: Box) -> None:
    tip = _("Our own expansion: fight a giant, alone or together")
    node = Node("giants", box, tip, lambda: shell.stage.push(GiantDoors(shell)), aside=True)
    face, ink = plate(ui, node, VIOLET, shadow=True)
    picture, words, arrow = face.inset(10, 2).across(44, REST, 24)
    ui.art(GIANTS["stoneskin"].art, picture.centre, 38)
    ui.text(_("Giants"), words, display(20, ink), "centre")
    ui.glyph("next", arrow.centre, ink)


class GiantDoors(Dialog):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.stage)
        self._shell, self._climb, self._table = shell, Climb(shell.saves), shell.settings.grumblestone
        if self._climb.is_untried and self._table.giants.chairs == GiantChoices().chairs:
            # Until the giants have a table of their own, the first person at the usual one sits down.
            # There are no house rules against a giant.
            people = [replace(chair, extra_hearts=0) for chair in self._table.chairs if not chair.bot]
            self._table.giants.chairs = people[:1] or self._table.giants.chairs
        tell_of_climb(shell, self._climb)

    def draw(self, ui: Frame) -> None:
        shell = self._shell
        room = self.draw_panel(ui, _("Giants"), ui.prefs.by_text(1000, 1220), ui.prefs.by_text(580, 680))
        draw_ours(ui, self.head.right_end(ui.prefs.by_text(230, 290)).middle(h=36))
        words, cards, foot = room.down(ui.prefs.by_text(52, 72), REST, 66, gap=12)
        text = _(
            "One to four golems, people or computers, against a giant that hides nothing. You win or lose together."
        )
        ui.text(text, words, body(19, MUTED))
        doors: tuple[tuple[str, str, str, str, Action], ...] = (
            (
                "climb",
                "props/mountain",
                _("The climb"),
                _("Up the mountain, giant by giant, for stars"),
                partial(open_the_climb, shell),
            ),
            (
                "today",
                GIANTS["greed"].art + "#cheer",
                _("Today's giant"),
                _("One fight a day, the same for everyone"),
                partial(open_todays_giant, shell),
            ),
            (
                "any",
                GIANTS["thorns"].art + "#fierce",
                _("Any giant"),
                _("Pick a giant of the chosen set, and fight it now"),
                self._any_giant,
            ),
        )
        for (name, art, title, about, action), box in zip(doors, cards.columns(len(doors), 14), strict=True):
            face, ink = plate(ui, Node(f"door/{name}", box, about, action), VIOLET)
            picture, heading, note = face.inset(14, 10).down(REST, 46, ui.prefs.by_text(48, 66), gap=2)
            glow(ui, picture.centre, picture.h / 3, LILAC, 18, 0.6)
            ui.art(art, picture.centre, picture.h * (1.15 if name == "climb" else 0.95))
            ui.text(title, heading, display(27, GOLD), "centre")
            ui.text(about, note, body(17, ink), "centre", top=True)
        self._draw_tutorial(ui, foot)

    def _draw_tutorial(self, ui: Frame, box: Box) -> None:
        first = self._climb.is_untried
        slab(ui, box, PALE_GOLD if first else PARCHMENT, 16)
        words, place = box.inset(16, 8).across(REST, ui.prefs.by_text(240, 300), gap=10)
        ui.text(
            _("Your first giant? Learn how in a short fight.") if first else _("The tutorial is a short fight."),
            words,
            bold(20),
        )
        node = Node(
            "teach/giant",
            place,
            _("Start the tutorial for giants"),
            partial(self._shell.teach, "grumblestone", "giant"),
        )
        button(ui, node, _("Learn to play"), GREEN if first else CREAM, glyph="school", size=20)

    def _any_giant(self) -> None:
        self._table.giants.own_set = self._table.own_set
        show(self._shell, GiantSetup(self._shell, partial(self._shell.set_up, "grumblestone")))
