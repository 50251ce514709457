"""What the window says when a file cannot be read or written."""

from game.engine.phrase import reworded
from game.language import _
from game.storage.files import BadFile, cause_of
from game.ui.kit.stage import Stage
from game.ui.kit.text.typeset import printable


def in_words(*causes: str) -> str:
    return printable(" ".join(reworded(cause, _) for cause in causes))


def bad_file_text(error: BadFile) -> str:
    return f"{printable(error.path.name)}: {in_words(*error.causes)}"


def tell_not_written(stage: Stage, error: OSError) -> None:
    stage.toast(_("The file could not be written ({cause}).").format(cause=in_words(cause_of(error))))
