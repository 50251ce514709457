"""A doubt as the table is asked it: the words, Yes and No, and what the app knows."""

from collections.abc import Callable, Sequence
from functools import partial

from game.engine.gruble.proposal import Question
from game.engine.gruble.verdict import Verdict
from game.language import _
from game.session.gruble.findings import finding_text
from game.ui.gruble.table import GrubleTable
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import REST, Box
from game.ui.kit.growth import held_to
from game.ui.kit.input.keys import letter_keys
from game.ui.kit.text.typeset import printable
from game.ui.kit.theme import BLUSH, GOLD, LEAF, PALE_GOLD, WHITE, bold, display
from game.ui.kit.widgets.controls import button
from game.ui.kit.widgets.shapes import disc, slab

_LONGEST_QUOTE = 24


def question_text(table: GrubleTable, verdict: Verdict, question: Question) -> str:
    def quoted(seat: int) -> str:
        word = table.answer(seat, verdict.box)
        return word if len(word) <= _LONGEST_QUOTE else f"{word[: _LONGEST_QUOTE - 1]}…"

    if question.other is None:
        return _("Does “{word}” fit?").format(word=quoted(question.seat))
    return _("Are “{one}” and “{other}” the same?").format(one=quoted(question.other), other=quoted(question.seat))


def yes_keys() -> tuple[str, ...]:
    return *letter_keys("y"), *letter_keys("j")


def no_keys() -> tuple[str, ...]:
    return letter_keys("n")


def draw_yes_and_no(
    ui: Frame,
    places: Sequence[Box],
    verdict: Verdict,
    question: Question,
    change: Callable[[Verdict], None],
    *,
    keyed: bool,
) -> None:
    """The way that it leans is in colour. The keys answer the first question, and Enter never comes to rest here."""
    is_first = question == verdict.questions[0]
    replies = (
        ("yes", True, _("Yes"), LEAF, _("Y"), yes_keys()),
        ("no", False, _("No"), BLUSH, _("N"), no_keys()),
    )
    for (name, yes, label, fill, cap, keys), place in zip(replies, places, strict=True):
        leans = yes == question.leans_to_yes
        tip = _("The app leans this way.") if leans else _("The table has the last word.")
        reply = partial(change, verdict.reply(question, yes))
        node = Node(f"{name}/{question.seat}", place, tip, reply, keys=keys * is_first, aside=True)
        size = held_to(ui, display(17), 21).size
        button(ui, node, label, fill if leans else WHITE, size=size, key=cap * (is_first and keyed))


def draw_what_is_known(ui: Frame, box: Box, verdict: Verdict, question: Question) -> None:
    if question.other is None:
        known = printable(finding_text(verdict.proposal, question.seat))
    elif question.leans_to_yes:
        known = _("they look like two ways to write one word")
    else:
        known = _("they are much alike, but may be two answers")
    slab(ui, box, PALE_GOLD, 14, 2.5)
    mark, words = box.inset(10, 3).across(30, REST, gap=8)
    disc(ui, mark.centre, mark.w / 2, GOLD, 2)
    ui.glyph("question", mark.centre, size=22)
    ui.text(known[:1].upper() + known[1:], words, held_to(ui, bold(22), 27))
