"""The question when the workshop and another program have changed a set in ways that cannot both be kept."""

from functools import partial
from typing import Any

from game.language import _
from game.ui.common.error_text import bad_file_text
from game.ui.kit.dialog import Answer, QuestionDialog
from game.ui.kit.stage import Stage
from game.ui.kit.text.typeset import printable
from game.workshop.draft import Draft


def ask_which_to_keep(stage: Stage, draft: Draft[Any]) -> None:
    def settle(*, keep_mine: bool) -> None:
        if aside := draft.settle(keep_mine=keep_mine):
            stage.toast(_("The other version is kept as {path}").format(path=printable(str(aside))))

    answers = [
        Answer("later", _("Not now"), _("Nothing is saved until this is settled.")),
        Answer("mine", _("Keep this one"), _("Save what the workshop shows"), partial(settle, keep_mine=True)),
    ]
    if draft.spoilt:
        text = _("Mend the file there, and both sets of changes are kept. Or keep this one, and the file is put aside.")
        text = f"{bad_file_text(draft.spoilt)}\n\n{text}"
    else:
        text = _(
            "The same thing has been changed here and in the file. Which should count? All other changes are kept."
        )
        tip = _("Use what the other program wrote")
        answers.append(Answer("theirs", _("Keep the file's"), tip, partial(settle, keep_mine=False)))
    stage.push(QuestionDialog(stage, _("Changed in another program"), text, answers))
