"""What a player takes away from a game: a picture, or its record."""

import io
from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame

from game.language import _
from game.session.session import AnySession
from game.storage.exports import export
from game.storage.records import write_record
from game.ui.common.error_text import tell_not_written
from game.ui.common.shell import Shell
from game.ui.kit.dialog import Answer, QuestionDialog
from game.ui.kit.frame import Frame
from game.ui.kit.other_programs import hand_to_the_desktop
from game.ui.kit.snapshot import snapshot
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import GREEN


def save_picture(shell: Shell, session: AnySession, draw: Callable[[Frame], object], height: float) -> None:
    picture = io.BytesIO()
    pygame.image.save(snapshot(draw, height), picture, "png")
    if path := export_file(shell, session.game, ".png", lambda path: path.write_bytes(picture.getvalue())):
        tell_of_file(shell, _("The picture is saved"), path)


def export_record(shell: Shell, session: AnySession) -> None:
    if path := export_file(shell, session.game, ".json", partial(write_record, record=session.record())):
        note = _("Drop this file on any Grumblebox window to open the game.")
        tell_of_file(shell, _("The record is exported"), path, note)


def tell_of_file(shell: Shell, title: str, path: Path, note: str = "") -> None:
    answers = [
        Answer("ok", _("OK"), _("Close (Esc)"), fill=GREEN),
        Answer("folder", _("Show the folder"), printable(str(path.parent)), partial(show_file, shell, path.parent)),
    ]
    shell.stage.push(QuestionDialog(shell.stage, title, f"{note}\n{printable(str(path))}".strip(), answers))


def export_file(shell: Shell, stem: str, suffix: str, write: Callable[[Path], object]) -> Path | None:
    try:
        return export(shell.saves.home, stem, suffix, write)
    except OSError as error:
        tell_not_written(shell.stage, error)
        return None


def show_file(shell: Shell, path: Path) -> None:
    try:
        hand_to_the_desktop(path)
    except OSError:
        shell.stage.toast(_("No program on this computer would open it."))
