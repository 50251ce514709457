"""What the window says when a file cannot be read or written."""

from collections.abc import Sequence

from game.engine.phrase import reworded
from game.language import _
from game.storage.files import BadFile, cause_of
from game.ui.kit.stage import Stage
from game.ui.kit.text.typeset import printable

_LONGEST_TOAST = 400


def in_words(*causes: str) -> str:
    return printable(" ".join(reworded(cause, _) for cause in causes))


def first_causes(causes: Sequence[str], few: int = 2, joint: str = "; ") -> str:
    """A long list may have a mistake in every line."""
    more = [_("and {count} more").format(count=len(causes) - few)] * (len(causes) > few)
    return joint.join([*map(in_words, causes[:few]), *more])


def bad_file_text(error: BadFile) -> str:
    return f"{printable(error.path.name)}: {first_causes(error.causes)}"


def tell_of_bad_file(stage: Stage, error: BadFile, text: str = "{trouble}") -> None:
    stage.toast(text.format(trouble=bad_file_text(error))[:_LONGEST_TOAST])


def tell_not_written(stage: Stage, error: OSError) -> None:
    stage.toast(_("The file could not be written ({cause}).").format(cause=in_words(cause_of(error))))
