"""The ways on from a finished game."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from game.language import _
from game.session.session import AnySession
from game.ui.common.exports import export_record, save_picture
from game.ui.common.shell import Shell
from game.ui.kit.dialog import Answer, QuestionDialog
from game.ui.kit.frame import Action, Frame, Node
from game.ui.kit.geometry import CANVAS, REST, Box
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import GREEN, PARCHMENT
from game.ui.kit.widgets.controls import badge_button, button


class WayOn(NamedTuple):
    id: str
    label: str
    glyph: str
    tip: str
    action: Action


def rematch(shell: Shell, session: AnySession) -> WayOn:
    tip = _("The same table, with fresh luck. The grumbliest starts.")
    return WayOn("rematch", _("Rematch"), "turn", tip, partial(play_again, shell, session, session.rematch))


def play_for_real(action: Action) -> WayOn:
    return WayOn("play", _("Play for real"), "play", _("That was the tutorial."), action)


def draw_game_over(
    ui: Frame,
    shell: Shell,
    session: AnySession,
    box: Box,
    picture: Callable[[Frame], object],
    ways: Sequence[WayOn] = (),
    picture_height: float = CANVAS.h,
) -> None:
    """`picture` draws the score sheet with no buttons. `ways` stand in for Rematch, and the last is the large one."""
    usual = play_for_real(partial(shell.set_up, session.game)) if session.script else rematch(shell, session)
    always = [
        WayOn("leave", _("Menu"), "home", _("Back to the main menu"), shell.show_menu),
        WayOn("replay", _("Replay"), "chart", _("Go through the game again"), partial(shell.replay, session)),
        WayOn(
            "picture",
            _("Picture"),
            "picture",
            _("Save this as a picture"),
            partial(save_picture, shell, session, picture, picture_height),
        ),
        WayOn("export", _("Export"), "export", _("Save the record as a file"), partial(export_record, shell, session)),
    ]
    *small, large = always + list(ways or [usual])
    share = ui.prefs.by_text(62, 64) + 6 * (len(ways) > 1)
    row, place = box.across(round(box.w * share / 100), REST, gap=10)
    for way, cell in zip(small, row.columns(len(small), 7), strict=True):
        badge_button(ui, Node(way.id, cell, way.tip, way.action, aside=True), way.label, way.glyph, PARCHMENT)
    node = Node(large.id, place, large.tip, large.action)
    glyph = "" if ways and ui.prefs.large_text else large.glyph
    button(ui, node, large.label, GREEN, glyph=glyph, size=23 if ways or session.script else 25, shadow=True)


def play_again(shell: Shell, session: AnySession, sequel: Callable[[], AnySession]) -> None:
    """If a seat has changed hands, it first asks whether to give it back."""

    def start() -> None:
        shell.open_game(sequel())

    def start_as_ended() -> None:
        session.keep_seat_changes()
        start()

    if not (changes := session.seat_changes()):
        start()
        return
    answers = [
        Answer("back", _("Back"), _("Back to the final scores")),
        Answer("ended", _("As we ended"), _("The changes hold from here on."), start_as_ended),
        Answer("began", _("As we began"), _("Everyone plays as they did at the start of this game."), start, GREEN),
    ]
    shell.stage.push(
        QuestionDialog(shell.stage, _("How shall we play again?"), "\n".join(map(printable, changes)), answers)
    )
