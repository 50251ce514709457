"""A file that is dropped on the window: a set joins the player's own, and a record is played in a copy."""

from pathlib import Path

from game.language import _
from game.session.registry import guest_session
from game.storage.files import BadFile, NotOurs
from game.storage.own_sets import OwnSets
from game.storage.records import read_match, salvage
from game.ui.common.error_text import tell_not_written, tell_of_bad_file
from game.ui.common.mistakes_dialog import MistakesDialog
from game.ui.common.shell import Shell
from game.ui.error_dialogs import tell_of_damage
from game.ui.kit.text.typeset import printable
from game.ui.menu.setup import SetupScene


def take_in_set(shell: Shell, path: Path) -> None:
    stage = shell.stage
    try:
        entry = OwnSets(shell.saves.home).take_in(path)
    except BadFile as error:
        stage.push(MistakesDialog(stage, str(path), error.causes))
    except OSError as error:
        tell_not_written(stage, error)
    else:
        shell.settings.choices(str(entry.game)).own_set = entry.path.name
        shell.save_settings()
        if isinstance(stage.scene, SetupScene):
            shell.set_up(str(entry.game))
        stage.scene.shown()
        stage.toast(
            _("“{name}” is among your sets, and is chosen for the next game.").format(name=printable(entry.name))
        )


def open_record(shell: Shell, path: Path) -> None:
    try:
        shell.open_game(guest_session(read_match(path), shell.saves))
    except BadFile as error:
        if not isinstance(error, NotOurs) and (salvaged := salvage(path)):
            tell_of_damage(shell, error, salvaged)
        else:
            tell_of_bad_file(shell.stage, error)
