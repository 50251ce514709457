"""The ways in to the tutorials: an offer on the first start, and a dialog after that."""

from functools import partial

from game.language import _
from game.ui.common.shell import GameScreens, Shell
from game.ui.kit.dialog import Dialog
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import Box
from game.ui.kit.theme import GREEN, MUTED, PALE_GOLD, PARCHMENT, body, bold
from game.ui.kit.widgets.controls import button
from game.ui.kit.widgets.shapes import panel

_WELCOME = Box(214, 148, 852, 56)


def draw_welcome(ui: Frame, shell: Shell) -> None:
    def decline() -> None:
        shell.settings.offer_tutorials = False
        shell.save_settings()

    panel(ui, _WELCOME, PALE_GOLD, 18)
    ui.text(_("New here? Learn a game in five minutes:"), _WELCOME.part(18, 4, 410, 44), bold(21))
    for game, box in zip(
        shell.games.values(), _WELCOME.part(436, 6, 360, 41).columns(len(shell.games), 8), strict=True
    ):
        _draw_start(ui, game, box)
    node = Node("teach/no", _WELCOME.part(804, 6, 41, 41), _("No, thanks. Learn to play has them too."), decline)
    button(ui, node, fill=PARCHMENT, glyph="no")


class Tutorials(Dialog):
    def __init__(self, shell: Shell) -> None:
        super().__init__(shell.stage)
        self._shell = shell

    def draw(self, ui: Frame) -> None:
        shell, room = self._shell, self.draw_panel(ui, _("Learn to play"), 880, 450)
        note = _("A short game against the computer, one idea at a time. You can leave at any point.")
        ui.text(note, room.part(0, -8, room.w, 60), body(19, MUTED))
        for game, box in zip(
            shell.games.values(), room.part(0, 60, room.w, 290).columns(len(shell.games), 28), strict=True
        ):
            game.draw_box_art(ui, box.at(box.w / 2, 96))
            _draw_start(ui, game, box.part(50, 230, box.w - 100, 60), 24)


def _draw_start(ui: Frame, game: GameScreens, box: Box, size: float = 18) -> None:
    title = game.blurb.title
    tip = _("Start the tutorial for {game}").format(game=title)
    button(
        ui,
        Node(f"teach/{game.name}", box, tip, partial(game.shell.teach, game.name)),
        title,
        GREEN,
        glyph="school",
        size=size,
    )
