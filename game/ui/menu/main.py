"""The main menu."""

from functools import partial

from game.language import _
from game.ui.common.settings import SettingsDialog
from game.ui.common.shell import GameScreens, Shell
from game.ui.common.top_bar import rules_button
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import Box
from game.ui.kit.scene import Scene
from game.ui.kit.theme import CREAM, GOLD, GREEN, MUTED, PALE_HIGHLIGHT, PARCHMENT, PLUM, VIOLET, body, bold, display
from game.ui.kit.widgets.controls import button, plate
from game.ui.kit.widgets.shapes import disc, panel, slab
from game.ui.menu import logo
from game.ui.menu.hall import HallOfFame
from game.ui.menu.saved_games import SavedGames, describe, opened
from game.ui.menu.tutorials import Tutorials, draw_welcome

_CARDS = Box(214, 210, 852, 378)
_CONTINUE = Box(214, 604, 414, 100)
_DOORS = Box(652, 604, 414, 100)


class MainMenu(Scene):
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self.shown()

    def shown(self) -> None:
        saves = self._shell.saves.unfinished()
        self._waiting = len(saves)
        self._latest = opened(saves[0], self._shell.saves) if saves else None

    def draw(self, ui: Frame) -> None:
        shell, window = self._shell, ui.viewport.bounds
        ui.backdrop()
        # The crags run off the edge of the window, whatever its shape.
        ui.art("menu/crag-left", (window.x + 120, window.bottom - 259), 240)
        ui.art("menu/crag-right", (window.right - 119, window.bottom - 259), 240)
        ui.art(logo.ART, logo.CENTRE, logo.WIDTH)
        for game, card in zip(shell.games.values(), _CARDS.columns(len(shell.games), 24), strict=True):
            self._draw_card(ui, game, card)
        if shell.settings.offer_tutorials:
            draw_welcome(ui, shell)
        else:
            ui.text(_("Two family games in one grumpy box"), Box(340, 156, 600, 36), display(21, CREAM), "centre")
        self._draw_continue(ui)
        doors = (
            ("learn", _("Learn to play"), "school", _("A five-minute tutorial for each game"), self._offer_tutorials),
            ("hall", _("Hall of fame"), "trophy", _("Who has won what, and every finished game"), self._open_the_hall),
            ("workshop", _("Workshop"), "hammer", _("Make your own tiles, mats, dice and cards"), shell.open_workshop),
            ("settings", _("Settings"), "gear", _("Language, sound, text size and more"), self._open_settings),
        )
        for (name, label, glyph, tip, action), box in zip(doors, _DOORS.grid(2, 2, 8), strict=True):
            button(ui, Node(name, box, tip, action), label, VIOLET, glyph=glyph, size=19, shadow=True)
        rules_button(ui, shell, box=Box(1112, 10, 96, 46))
        node = Node("quit", Box(1214, 10, 50, 46), _("Quit"), shell.quit, aside=True)
        button(ui, node, fill=PLUM, glyph="quit", shadow=True)

    def _open_the_hall(self) -> None:
        self._shell.stage.show(HallOfFame(self._shell))

    def _open_settings(self) -> None:
        self._shell.stage.push(SettingsDialog(self._shell))

    def _offer_tutorials(self) -> None:
        self._shell.stage.push(Tutorials(self._shell))

    def _draw_card(self, ui: Frame, screens: GameScreens, box: Box) -> None:
        game, (title, *about) = screens.name, screens.blurb
        tip, set_up = _("Set up a game of {game}").format(game=title), partial(self._shell.set_up, game)
        ui.add(Node(f"card/{game}", box, tip, set_up, aside=True))
        panel(ui, box, CREAM, 24, 7)
        screens.draw_box_art(ui, box.at(207, 99))
        ui.text(title, box.part(24, 224, 366, 44), display(34))
        ui.text(about[0], box.part(24, 269, 372, 24), body(16, MUTED))
        for fact, place in zip(about[1:], box.part(24, 315, 210, 30).columns(2, 8), strict=True):
            slab(ui, place, PARCHMENT, 15)
            ui.text(fact, place.inset(6, 2), bold(15), "centre")
        button(
            ui, Node(f"play/{game}", box.part(252, 302, 142, 56), tip, set_up), _("Play"), GREEN, glyph="play", size=25
        )

    def _draw_continue(self, ui: Frame) -> None:
        latest, shell = self._latest and describe(self._shell, self._latest), self._shell
        none = "" if latest else _("There is no unfinished game. Every game is saved as you play.")
        node = Node(
            "continue", _CONTINUE, _("Choose an unfinished game"), partial(shell.stage.push, SavedGames(shell)), none
        )
        face, ink = plate(ui, node, GOLD if latest else VIOLET, shadow=True)
        disc(ui, face.at(40, face.h / 2), 25, PALE_HIGHLIGHT, 2.5)
        ui.art(latest.art if latest else "icons/grumble", face.at(40, face.h / 2 - 1), 40 if latest else 34)
        ui.text(_("Continue"), face.part(78, 10, 190, 40), display(27, ink))
        ui.text(
            f"{latest.game}, {latest.standing}" if latest else _("No unfinished games"),
            face.part(78, 50, 296, 38),
            bold(16, ink),
        )
        if self._waiting > 1:
            ui.text(
                _("+{count} more").format(count=self._waiting - 1), face.part(270, 18, 100, 24), bold(15, ink), "right"
            )
        ui.glyph("next", face.at(388, face.h / 2), ink, 30)
