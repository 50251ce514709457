"""The main menu."""

from functools import partial

from game.language import _
from game.ui.common.guide import GuideDialog
from game.ui.common.settings import SettingsDialog
from game.ui.common.shell import Shell
from game.ui.gruble.guide import guide as gruble_guide
from game.ui.grumblestone.guide import guide as grumblestone_guide
from game.ui.kit.frame import Action, Frame, Node
from game.ui.kit.geometry import Box
from game.ui.kit.scene import Scene
from game.ui.kit.shapes import disc, panel, slab
from game.ui.kit.theme import CREAM, GOLD, GREEN, MUTED, PARCHMENT, PEN, PLUM, RED, VIOLET, body, bold, display
from game.ui.kit.widgets import button, plate
from game.ui.menu.gruble_setup import GrubleSetup
from game.ui.menu.grumblestone_setup import GrumbleStoneSetup
from game.ui.menu.saved_games import SavedGames, describe, opened

_CARDS = (Box(214, 210, 414, 378), Box(652, 210, 414, 378))
_CONTINUE = Box(214, 608, 414, 70)


class MainMenu(Scene):
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.shown()

    def shown(self) -> None:
        saves = self._shell.saves.unfinished()
        self._waiting = len(saves)
        self._latest = opened(saves[0], self._shell.saves) if saves else None

    def draw(self, ui: Frame) -> None:
        shell, stage, window = self._shell, self._shell.stage, ui.viewport.bounds
        ui.backdrop()
        # The crags run off the edge of the window, whatever its shape.
        ui.art("menu/crag-left", (window.x + 120, window.bottom - 259), 240)
        ui.art("menu/crag-right", (window.right - 119, window.bottom - 259), 240)
        ui.art("menu/logo", (640, 92), 700)
        ui.text(_("Two family games in one grumpy box"), Box(440, 160, 400, 28), display(21, CREAM), "centre")
        about = _("Roll dice, build your golem, be the last one standing."), _("2–4 players"), _("Dice + tiles")
        self._draw_card(
            ui, "grumblestone", _CARDS[0], _("GrumbleStone"), about, lambda: stage.show(GrumbleStoneSetup(shell))
        )
        about = _("Five letters, five categories. Find the rarest words."), _("2–8 players"), _("Word game")
        self._draw_card(ui, "gruble", _CARDS[1], _("Gruble"), about, lambda: stage.show(GrubleSetup(shell)))
        _draw_sample_sheet(ui, _CARDS[1].part(104, 25, 226, 124))
        self._draw_continue(ui)
        learn = Node(
            "learn",
            Box(652, 608, 226, 70),
            _("The rules of both games, on a page each"),
            lambda: stage.push(GuideDialog(stage, [grumblestone_guide(), gruble_guide()])),
        )
        button(ui, learn, _("Learn to play"), VIOLET, glyph="book", size=21, shadow=True)
        settings = Node(
            "settings",
            Box(890, 608, 176, 70),
            _("Language, full screen, Fast play and remembered rulings"),
            lambda: stage.push(SettingsDialog(shell)),
        )
        button(ui, settings, _("Settings"), VIOLET, glyph="gear", size=21, shadow=True)
        button(ui, Node("quit", Box(1214, 10, 50, 46), _("Quit"), shell.quit), fill=PLUM, glyph="quit", shadow=True)

    @staticmethod
    def _draw_card(ui: Frame, game: str, box: Box, title: str, about: tuple[str, str, str], set_up: Action) -> None:
        tip = _("Set up a game of {game}").format(game=title)
        ui.add(Node(f"card/{game}", box, tip, set_up))
        panel(ui, box, CREAM, 24, 7)
        ui.art(f"menu/{game}", box.at(207, 99), 400)
        ui.text(title, box.part(24, 224, 366, 44), display(34))
        ui.text(about[0], box.part(24, 269, 372, 24), body(16, MUTED))
        for fact, place in zip(about[1:], box.part(24, 315, 210, 30).columns(2, 8), strict=True):
            slab(ui, place, PARCHMENT, 15)
            ui.text(fact, place.inset(6, 2), bold(15), "centre")
        button(
            ui, Node(f"play/{game}", box.part(252, 302, 142, 56), tip, set_up), _("Play"), GREEN, glyph="play", size=25
        )

    def _draw_continue(self, ui: Frame) -> None:
        latest, shell = self._latest and describe(self._latest), self._shell
        none = "" if latest else _("There is no unfinished game. Every game is saved as you play.")
        node = Node(
            "continue", _CONTINUE, _("Choose an unfinished game"), partial(shell.stage.push, SavedGames(shell)), none
        )
        face, ink = plate(ui, node, GOLD if latest else VIOLET, shadow=True)
        disc(ui, face.at(40, face.h / 2), 25, "#fff0c0", 2.5)
        ui.art(latest.art if latest else "icons/grumble", face.at(40, face.h / 2 - 1), 40 if latest else 34)
        ui.text(_("Continue"), face.part(78, 8, 200, 30), display(24, ink))
        ui.text(
            f"{latest.game}, {latest.standing}" if latest else _("No unfinished games"),
            face.part(78, 37, 296, 21),
            bold(15, ink),
        )
        if self._waiting > 1:
            ui.text(
                _("+{count} more").format(count=self._waiting - 1), face.part(270, 11, 100, 24), bold(15, ink), "right"
            )
        ui.glyph("next", face.at(388, face.h / 2), ink, 30)


def _draw_sample_sheet(ui: Frame, paper: Box) -> None:
    for x, heading in ((38, _("Animal")), (130, _("Food"))):
        ui.text(heading, paper.part(x, 7, 88, 22), display(15, "#17666c"), "centre")
    # The last word is still being written: it stops at the pencil.
    rows = ((_("B"), _("Badger"), _("Banana")), (_("M"), _("Moose"), _("Mango")), (_("S"), _("Sloth"), _("Sou")))
    for number, (letter, *words) in enumerate(rows):
        y = 36 + 30 * number
        ui.label(letter, paper.at(20, y + 12), display(19, RED))
        for x, word in zip((46, 138), words, strict=True):
            ui.text(word, paper.part(x, y, 80, 24), body(17, PEN))
