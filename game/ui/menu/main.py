"""The main menu."""

from functools import partial

from game.language import _
from game.ui.common.settings import SettingsDialog
from game.ui.common.shell import BOX_ART, GameScreens, Shell
from game.ui.common.top_bar import BAR, bar_places, rules_button
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import CANVAS, REST, Box
from game.ui.kit.growth import alike
from game.ui.kit.scene import Scene
from game.ui.kit.theme import CREAM, GOLD, GREEN, MUTED, PALE_HIGHLIGHT, PARCHMENT, PLUM, VIOLET, body, bold, display
from game.ui.kit.widgets.controls import button, plate
from game.ui.kit.widgets.shapes import disc, panel, slab
from game.ui.menu import logo
from game.ui.menu.hall import HallOfFame
from game.ui.menu.saved_games import SavedGames, describe, opened
from game.ui.menu.tutorials import Tutorials, draw_welcome

_WIDEST = 1180
_CRAG = Box(0, 0, 240, 518)


class MainMenu(Scene):
    def __init__(self, shell: Shell) -> None:
        self._shell = shell

    def shown(self) -> None:
        saves = self._shell.saves.unfinished()
        self._waiting = len(saves)
        self._latest = opened(saves[0], self._shell.saves) if saves else None

    def draw(self, ui: Frame) -> None:
        shell, window = self._shell, ui.viewport.bounds
        ui.backdrop()
        width = min((ui.prefs.by_text(414, 488) + 24) * len(shell.games) - 24, _WIDEST)
        _logo, welcome, cards, foot = CANVAS.middle(width).top(704).down(142, 56, REST, 110, gap=6)
        resume, door_room = foot.foot(100).columns(2, 24)
        # The crags run off the edge of the window, whatever its shape, and shrink to stay beside the cards.
        scale = min(1, (cards.x + 26) / _CRAG.w)
        ground = window.foot(_CRAG.h * scale).inset(-1, 0)
        for side, crag in (("left", ground.left_end(_CRAG.w * scale)), ("right", ground.right_end(_CRAG.w * scale))):
            ui.art(f"menu/crag-{side}", crag.centre, crag.w)
        ui.art(logo.ART, logo.CENTRE, logo.WIDTH)
        for game, card in zip(shell.games.values(), cards.columns(len(shell.games), 24), strict=True):
            self._draw_card(ui, game, card)
        if shell.settings.offer_tutorials:
            draw_welcome(ui, shell, welcome)
        else:
            ui.text(_("Two family games in one grumpy box"), welcome, display(21, CREAM), "centre")
        self._draw_continue(ui, resume)
        doors = (
            ("learn", _("Learn to play"), "school", _("A five-minute tutorial for each game"), self._offer_tutorials),
            ("hall", _("Hall of fame"), "trophy", _("Who has won what, and every finished game"), self._open_the_hall),
            ("workshop", _("Workshop"), "hammer", _("Make your own tiles, mats, dice and cards"), shell.open_workshop),
            ("settings", _("Settings"), "gear", _("Language, sound, text size and more"), self._open_settings),
        )
        places = door_room.grid(2, 2, 8)
        size = alike(ui, (door[1] for door in doors), display(19), places[0].inset(22, 4)).size
        for (name, label, glyph, tip, action), box in zip(doors, places, strict=True):
            button(ui, Node(name, box, tip, action), label, VIOLET, glyph=glyph, size=size, shadow=True)
        _sky, rules, corner = BAR.across(REST, bar_places(ui)[-1].w, 50, gap=6)
        rules_button(ui, shell, box=rules)
        button(ui, Node("quit", corner, _("Quit"), shell.quit, aside=True), fill=PLUM, glyph="quit", shadow=True)

    def _open_the_hall(self) -> None:
        self._shell.stage.show(HallOfFame(self._shell))

    def _open_settings(self) -> None:
        self._shell.stage.push(SettingsDialog(self._shell))

    def _offer_tutorials(self) -> None:
        self._shell.stage.push(Tutorials(self._shell))

    def _draw_card(self, ui: Frame, screens: GameScreens, box: Box) -> None:
        game, (title, pitch, *facts) = screens.name, screens.blurb
        tip, set_up = _("Set up a game of {game}").format(game=title), partial(self._shell.set_up, game)
        ui.add(Node(f"card/{game}", box, tip, set_up, aside=True))
        panel(ui, box, CREAM, 24, 7)
        lines = ui.prefs.by_text(42, 58) if ui.prefs.large_text or box.w < BOX_ART.w else 30
        picture, name, words, foot, _lip = box.inset(24, 0).down(REST, 46, lines, 58, 18)
        screens.draw_box_art(ui, picture.inset(-17, 0).foot(picture.h + 20).shaped(BOX_ART.w / BOX_ART.h))
        ui.text(title, name, display(34))
        ui.text(pitch, words, body(16, MUTED), top=True)
        tags, play = foot.foot(56).across(REST, 142, gap=ui.prefs.by_text(18, 10))
        side_by_side = tags.w > 190 * ui.prefs.text_scale
        places = tags.middle(h=ui.prefs.by_text(30, 36)).columns(2, 8) if side_by_side else tags.rows(2, 3)
        for fact, place in zip(facts, places, strict=True):
            slab(ui, place, PARCHMENT, place.h / 2)
            ui.text(fact, place.inset(6, 1), bold(15), "centre")
        button(ui, Node(f"play/{game}", play, tip, set_up), _("Play"), GREEN, glyph="play", size=25)

    def _draw_continue(self, ui: Frame, box: Box) -> None:
        latest, shell = self._latest and describe(self._shell, self._latest), self._shell
        none = "" if latest else _("There is no unfinished game. Every game is saved as you play.")
        node = Node("continue", box, _("Choose an unfinished game"), partial(shell.stage.push, SavedGames(shell)), none)
        face, ink = plate(ui, node, GOLD if latest else VIOLET, shadow=True)
        picture, words, arrow = face.inset(10, 9).across(60, REST, 24, gap=6)
        head, standing = words.down(42, REST)
        title, more = head.across(REST, ui.prefs.by_text(100, 120))
        disc(ui, picture.centre, 25, PALE_HIGHLIGHT, 2.5)
        ui.art(latest.art if latest else "icons/grumble", picture.centre, 40 if latest else 34)
        ui.text(_("Continue"), title, display(27, ink))
        ui.text(f"{latest.game}, {latest.standing}" if latest else _("No unfinished games"), standing, bold(16, ink))
        if self._waiting > 1:
            ui.text(_("+{count} more").format(count=self._waiting - 1), more, bold(15, ink), "right")
        ui.glyph("next", arrow.centre, ink, 30)
