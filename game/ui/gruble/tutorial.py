"""The tutorial. Its dice, its cards and the computer's words are in `assets/tutorials/gruble-*.json`."""

from collections.abc import Callable

from game.engine.gruble.moves import Roll, Write
from game.engine.gruble.state import SheetBox
from game.language import _
from game.session.gruble.session import GrubleSession
from game.ui.common.guide import Lesson
from game.ui.gruble.judge.places import SIDE
from game.ui.gruble.layout import SHEET, TABLE

_ON_THE_SHEET = SHEET.inset(14, 10).right_end(440)
_BESIDE = TABLE.top(498).right_end(272).inset(2, 0)
_OVER_THE_MAP = SIDE.inset(-2, 0)
_WRITING = ("box/*", "pause", "start")
_OWN_WORD = ("reveal", "refuse/0", "accept/0", "yes/*", "no/*")
_JUDGING = (
    "yes/*",
    "no/*",
    "accept/*",
    "refuse/*",
    "join/*",
    "split/*",
    "answer/*",
    "back",
    "return",
    "reveal",
    "next",
    "skip",
    "player/*",
)


def lessons(session: GrubleSession, gathered: Callable[[], bool], answered: Callable[[int], bool]) -> list[Lesson]:
    script = session.script
    shared, slip, odd = [move.text for move in script if isinstance(move, Write)][:3]

    def played(text: str, target: str, move: int) -> Lesson:
        """Until the script's move of this number has been played."""
        return Lesson(text, target, _ON_THE_SHEET, lambda: len(session.match.steps) > move)

    def roll(text: str, move: int) -> Lesson:
        return played(text, f"die/{scripted.die}" if isinstance(scripted := script[move], Roll) else "", move)

    def judged(text: str, boxes: int, target: str = "next", allowed: tuple[str, ...] = _OWN_WORD) -> Lesson:
        return Lesson(text, target, _OVER_THE_MAP, lambda: len(session.state.judgements) >= boxes, allowed)

    def written(row: int, least: int, column: int = 1) -> Callable[[], bool]:
        return lambda: len(session.state.answer(0, SheetBox(row, column)).strip()) >= least

    return [
        Lesson(
            _("In Gruble you find words that fit a letter and a category. First the players build the sheet."),
            "",
            _ON_THE_SHEET,
        ),
        roll(_("Each die has its own letters. Roll this one."), 0),
        played(_("That gave the first row its letter. Now turn a card, for the first column."), "deck", 1),
        played(_("The players take turns. Watch the computer add a letter and a category."), "", 3),
        roll(_("Your turn. Roll this die."), 4),
        played(_("A blank face lets you choose. Take S: many words start with it."), "letter/S", 5),
        played(
            _("Turn the last card. A real sheet has five letters and five cards, but this one is small."), "deck", 6
        ),
        Lesson(
            _("Now everyone writes, in secret. A real game has a clock, but not this one."),
            "start",
            _BESIDE,
            lambda: session.clock.running,
        ),
        Lesson(
            _("The first box wants an animal that starts with B. Type “{word}”.").format(word=shared),
            "box/1/1",
            _BESIDE,
            written(1, len(shared)),
            _WRITING,
        ),
        Lesson(
            _("Press Enter to go down, and type any animal that starts with M. Words that nobody else has score most."),
            "box/2/1",
            _BESIDE,
            written(2, 3),
            _WRITING,
        ),
        Lesson(_("Press Enter, and type an animal that starts with S."), "box/3/1", _BESIDE, written(3, 3), _WRITING),
        Lesson(
            _("Enter now leads to the next column. Type a fruit that starts with B."),
            "box/1/2",
            _BESIDE,
            written(1, 3, column=2),
            _WRITING,
        ),
        Lesson(
            _("Fill in a few more to beat the computer. Empty boxes score nothing. Then click Done typing."),
            "finish",
            _BESIDE,
            lambda: not session.shift.seats,
            _WRITING,
        ),
        Lesson(_("Time to compare the sheets, one box at a time."), "start", _BESIDE, gathered),
        judged(
            _(
                "An answer that is shared scores 1. One that is alone scores 2, and more at a bigger table. Click Next "
                "box."
            ),
            1,
        ),
        judged(
            _("“{word}” is a slip, and scores as the word that it meant. Go on.").format(word=slip),
            2,
        ),
        Lesson(
            _("When the app is in doubt it asks, and the table decides. Is “{word}” an animal? Click No.").format(
                word=odd
            ),
            "no/1",
            _OVER_THE_MAP,
            lambda: answered(1),
            _OWN_WORD,
        ),
        judged(
            _("Skip scores every plain box at once, and stops where there is a doubt. Carry on to the end."),
            len(session.state.boxes),
            "skip",
            _JUDGING,
        ),
        Lesson(
            _(
                "The highest total wins. In a real game, players can also write on paper or on their phones. That is "
                "all!"
            ),
            "",
            _OVER_THE_MAP,
        ),
    ]
