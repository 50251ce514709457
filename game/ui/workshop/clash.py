"""The question when the workshop and another program have changed a set in ways that cannot both be kept."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.language import _
from game.ui.common.error_text import bad_file_text
from game.ui.kit.dialog import Answer, QuestionDialog
from game.ui.kit.stage import Stage
from game.ui.kit.text.typeset import printable
from game.workshop.draft import Draft


class _ClashDialog(QuestionDialog):
    """Goes away by itself once the file has been mended."""

    def __init__(self, stage: Stage, draft: Draft[Any], text: str, answers: Sequence[Answer]) -> None:
        super().__init__(stage, _("Changed in another program"), text, answers)
        self._draft = draft

    def update(self, seconds: float) -> None:
        self._draft.watch_the_file(seconds)
        if not self._draft.clashes:
            self.close()


def ask_which_to_keep(stage: Stage, draft: Draft[Any]) -> None:
    def settle(*, keep_mine: bool) -> None:
        if aside := draft.settle(keep_mine=keep_mine):
            stage.toast(_("The other version is kept as {path}").format(path=printable(str(aside))))

    answers = [
        Answer("later", _("Not now"), _("Nothing is saved until this is settled.")),
        Answer("mine", _("Keep the workshop's"), _("Save what the workshop shows"), partial(settle, keep_mine=True)),
    ]
    if draft.spoilt:
        text = _(
            "Mend the file there, and both sets of changes are kept. Or keep the workshop's, and the file is put aside."
        )
        text = f"{bad_file_text(draft.spoilt)}\n\n{text}"
    else:
        text = _(
            "The same thing has been changed here and in the file. Which should count? All other changes are kept."
        )
        tip = _("Use what the other program wrote")
        answers.append(Answer("theirs", _("Keep the file's"), tip, partial(settle, keep_mine=False)))
    stage.push(_ClashDialog(stage, draft, text, answers))
