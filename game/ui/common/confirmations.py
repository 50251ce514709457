"""The questions that are asked before something is lost."""

from game.language import _
from game.ui.kit.dialog import Answer, QuestionDialog
from game.ui.kit.frame import Action
from game.ui.kit.stage import Stage
from game.ui.kit.theme import BLUSH, GREEN


def ask_to_delete(stage: Stage, title: str, text: str, delete: Action) -> None:
    answers = [
        Answer("keep", _("Keep it"), _("Back to the list")),
        Answer("delete", _("Delete it"), _("It cannot be brought back."), delete, BLUSH),
    ]
    stage.push(QuestionDialog(stage, title, text, answers))


def ask_to_leave_unsaved(stage: Stage, trouble: str, leave: Action) -> None:
    answers = [
        Answer("stay", _("Stay"), _("Close (Esc)"), fill=GREEN),
        Answer("leave", _("Leave and lose it"), _("It cannot be brought back."), leave, BLUSH),
    ]
    stage.push(QuestionDialog(stage, _("Leave without saving?"), trouble, answers))


def ask_to_empty(stage: Stage, label: str, empty: Action, *further: Answer) -> None:
    answers = [
        Answer("keep", _("Keep them"), _("Close (Esc)")),
        Answer("empty", label, _("Take them all out"), empty, BLUSH),
        *further,
    ]
    stage.push(
        QuestionDialog(stage, f"{label}?", _("Undo brings them back, but only until you leave this set."), answers)
    )
