"""The ways on from a finished game."""

from collections.abc import Callable
from functools import partial

from game.language import _
from game.session.session import AnySession
from game.ui.common.exports import export_record, save_picture
from game.ui.common.shell import Shell
from game.ui.kit.dialog import Answer, QuestionDialog
from game.ui.kit.frame import Action, Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import GREEN, PARCHMENT
from game.ui.kit.widgets.controls import badge_button, button


def draw_game_over(ui: Frame, shell: Shell, session: AnySession, box: Box, picture: Callable[[Frame], object]) -> None:
    """`picture` draws the score sheet with no buttons."""
    photograph = partial(save_picture, shell, session, picture)
    small: tuple[tuple[str, str, str, str, Action], ...] = (
        ("leave", _("Menu"), "home", _("Back to the main menu"), shell.show_menu),
        ("replay", _("Replay"), "chart", _("Go through the game again"), partial(shell.replay, session)),
        ("picture", _("Picture"), "picture", _("Save this as a picture"), photograph),
        ("export", _("Export"), "export", _("Save the record as a file"), partial(export_record, shell, session)),
    )
    row, place = box.across(round(box.w * ui.prefs.by_text(62, 64) / 100), REST, gap=10)
    for (name, label, glyph, tip, action), cell in zip(small, row.columns(len(small), 7), strict=True):
        badge_button(ui, Node(name, cell, tip, action, aside=True), label, glyph, PARCHMENT)
    if session.script:
        node = Node("play", place, _("That was the tutorial."), partial(shell.set_up, session.game))
        button(ui, node, _("Play for real"), GREEN, glyph="play", size=23, shadow=True)
    else:
        tip = _("The same table, with fresh luck. The grumbliest starts.")
        node = Node("rematch", place, tip, partial(_offer_a_rematch, shell, session))
        button(ui, node, _("Rematch"), GREEN, glyph="turn", size=25, shadow=True)


def _offer_a_rematch(shell: Shell, session: AnySession) -> None:
    def start() -> None:
        shell.open_game(session.rematch())

    def start_as_ended() -> None:
        session.keep_seat_changes()
        start()

    if not (changes := session.seat_changes()):
        start()
        return
    answers = [
        Answer("back", _("Back"), _("Back to the final scores")),
        Answer("ended", _("As we ended"), _("The changes hold for the rematch too."), start_as_ended),
        Answer("began", _("As we began"), _("Everyone plays as they did at the start of this game."), start, GREEN),
    ]
    shell.stage.push(
        QuestionDialog(shell.stage, _("How shall we play again?"), "\n".join(map(printable, changes)), answers)
    )
