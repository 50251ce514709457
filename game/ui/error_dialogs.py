"""Telling the player of a damaged file or an unexpected error, and of what was kept."""

from functools import partial
from pathlib import Path
from typing import Any

from game.engine import Match
from game.engine.limits import MOST_MOVES
from game.language import _, ngettext
from game.session.registry import guest_session, session_for
from game.storage.files import BadFile
from game.ui.common.error_text import in_words
from game.ui.common.exports import tell_of_file
from game.ui.common.shell import Shell
from game.ui.kit.dialog import Answer, QuestionDialog
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import GREEN


def tell_of_damage(
    shell: Shell, damage: BadFile, salvaged: Match[Any, Any, Any] | None, game_id: str | None = None
) -> None:
    title, cause = _("A saved game is damaged"), in_words(*damage.causes)[:300]
    kept = _("The damage: {cause}").format(cause=cause) + "\n" + _("The damaged file is kept:")
    if salvaged is None:
        tell_of_file(shell, title, damage.path, kept)
        return
    moves = len(salvaged.steps)
    good = ngettext(
        "The game is not lost: it can go on after its first move.",
        "The game is not lost: it can go on after its first {count} moves.",
        moves,
    ).format(count=moves)
    session = session_for(salvaged, shell.saves, game_id) if game_id else guest_session(salvaged, shell.saves)
    carry_on = partial(shell.open_game, session)
    answers = [
        Answer("later", _("Not now"), _("The game waits for you under Continue.") if game_id else _("Close (Esc)")),
        Answer("carry-on", _("Play on from there"), _("Open the game at its last good move"), carry_on, GREEN),
    ]
    shell.stage.push(QuestionDialog(shell.stage, title, f"{good}\n\n{kept}\n{printable(str(damage.path))}", answers))


def tell_of_full_game(shell: Shell) -> None:
    text = _("A game has at most {count} moves, so that one was not played. The game is saved as it stood.")
    answer = Answer("ok", _("OK"), _("Close (Esc)"), fill=GREEN)
    shell.stage.push(QuestionDialog(shell.stage, _("This game cannot go on"), text.format(count=MOST_MOVES), [answer]))


def tell_of_error(shell: Shell, log: Path | None, *, game_saved: bool) -> None:
    title, saved = _("Something went wrong"), _("Your game is saved, under Continue.") + " " if game_saved else ""
    if log:
        tell_of_file(shell, title, log, saved + _("What happened is written down here:"))
    else:
        answer = Answer("ok", _("OK"), _("Close (Esc)"), fill=GREEN)
        shell.stage.push(QuestionDialog(shell.stage, title, saved + _("No log could be written."), [answer]))
