"""Gruble's chapters of the rules reference."""

from game.engine.gruble.scoring import Standing
from game.engine.gruble.state import Phase
from game.language import _
from game.ui.common.rules_dialog import Chapter, RulesBook
from game.ui.gruble.labels import STANDINGS, WAYS, mascot
from game.ui.gruble.sheet import letter_die
from game.ui.kit.geometry import REST, Box
from game.ui.kit.render.canvas import Canvas
from game.ui.kit.theme import CREAM, GOLD, MINT, PAPER, PEN, black, body, display
from game.ui.kit.widgets.shapes import disc, slab


def chapter_for(phase: Phase) -> str:
    return {Phase.WRITE: "write", Phase.JUDGE: "compare", Phase.OVER: "points"}.get(phase, "build")


def rules_book() -> RulesBook:
    return RulesBook(
        "gruble", _("Gruble"), [_goal(), _build(), *_write(), _compare(), _doubts(), _points(), _own_ways(), _alone()]
    )


def _goal() -> Chapter:
    rules = (
        _(
            "Fill a sheet with words that start with the row's letter and fit the column's category. Words that nobody "
            "else found score most, and the highest total wins."
        ),
    )
    rulings = (_("Two to eight can play. The category cards and the letters on the dice are our own."),)
    return Chapter("goal", _("The goal"), _one_box, rules, rulings)


def _build() -> Chapter:
    rules = (
        _("Take turns until the sheet has five letters and five categories."),
        _("Roll any one of the four dice for a letter. On a blank face you choose the letter."),
        _("Then turn a card for a category. On a blank card you choose one, or make one up."),
    )
    rulings = (
        _("A letter that is on the sheet already is rolled again, and cannot be chosen."),
        _("A drawn card does not go back in the deck. The table may take cards out before the game."),
    )
    return Chapter("build", _("1. BUILD"), _die_and_card, rules, rulings)


def _write() -> list[Chapter]:
    rules = (
        _("Agree on a time, and fill in your own sheet in secret."),
        _("One word may stand in several boxes: Oslo is a capital and a town."),
    )
    rulings = (
        _("The usual time is five minutes. A seat may be given more, and a player may finish early."),
        _("What is in a box when the time runs out counts."),
    )
    ways = (
        _("Keyboard players write one after another, each with the full time, while the others look away."),
        _("Paper players copy or print the sheet, write at the same time, and read their words aloud afterwards."),
        _("Phone players scan a code and write at the same time, over the home network."),
    )
    return [
        Chapter("write", _("2. WRITE"), _hourglass, rules, rulings),
        Chapter(
            "ways", _("Ways to write"), _ways, (_("One screen cannot keep a secret, so each seat picks a way."),), ways
        ),
    ]


def _compare() -> Chapter:
    rules = (
        _(
            "Go through the boxes one at a time, down each column, and compare the answers. The table decides what "
            "counts."
        ),
    )
    rulings = (
        _("The app proposes a score. A blank, a single letter, another first letter and nonsense are wrong."),
        _(
            "A leading article does not carry the letter: “a cat” fits C. In a title it may. For people, the first "
            "name or the surname may carry it."
        ),
        _("Case, spaces, accents, plurals and other spellings make no difference. Synonyms are different answers."),
        _("The table may accept, refuse, join or split any answers, and judge a box again, even after the end."),
    )
    return Chapter("compare", _("3. COMPARE"), _standings, rules, rulings)


def _doubts() -> Chapter:
    rules = (_("The table has the last word, and only what it decides itself is remembered."),)
    rulings = (
        _(
            "A slip scores as the word that it meant. With Spelling counts it is wrong, except from a child. A real "
            "word or name is never taken for a slip."
        ),
        _(
            "Any other answer that the lists lack is a question: press Y or N. It leans to Yes, unless the answer is "
            "the card's title, is listed as something else, or is no country or capital that we know."
        ),
        _("Names that sound alike, such as Sara and Sarah, raise the question whether they are the same."),
        _("With Classroom, coarse answers are hidden, and their questions lean to No."),
    )
    return Chapter("doubts", _("Slips and doubts"), _question_mark, rules, rulings)


def _points() -> Chapter:
    rules = (
        _("2 or 3 players: alone 2, shared 1."),
        _("4 players: alone 3, shared 1."),
        _("5 or more players: alone 5, shared 2."),
        _("A blank, wrong or refused answer scores 0. The highest total wins."),
    )
    rulings = (
        _("Answers are compared within one box only. Computer players count as players. A tie is a shared win."),
    )
    return Chapter("points", _("Points"), _winner, rules, rulings)


def _own_ways() -> Chapter:
    rules = (
        _("The published game is one sheet of 5×5. These ways are our own, and are chosen in set-up."),
        _("Quick deal builds the sheet for you, with no blanks."),
        _(
            "A match is two to five sheets, and the points add up. No letter or card comes again while there are "
            "others left."
        ),
        _("A sheet may be 3×3 or 4×4, and a child may ask for the start of a word. A hint costs nothing."),
        _("A team shares one sheet, and scores as one player."),
        _("On an open card every answer counts, unless someone objects and most vote against it."),
        _("Keyboard players may take their time in short spells, so that all get about as long to think."),
    )
    return Chapter("own", _("More ways"), _ways, rules)


def _alone() -> Chapter:
    rules = (
        _("Today's sheet is our own way to play alone. Date and language decide it, and every box has answers."),
        _("A word scores from 1 to 5 points: the rarer it is in our lists, the more. A slip scores as its word."),
        _("A real word that the lists lack scores 1 point, if it looks like the right kind of thing."),
        _("Only the day's first try counts for the streak. Practice sheets are unlimited."),
    )
    return Chapter("alone", _("Playing alone"), _one_box, rules)


def _one_box(ui: Canvas, box: Box) -> None:
    margin, column = box.inset(20).middle(h=136).across(52, REST, gap=12)
    heading, cell = column.down(48, REST, gap=8)
    slab(ui, heading, MINT, 9, 2.5)
    ui.text(_("Animal"), heading.inset(4), black(21), "centre")
    letter_die(ui, _("B"), (margin.cx, cell.cy), 54, GOLD, -6)
    slab(ui, cell, PAPER, 9, 2.5)
    ui.text(_("Badger"), cell.inset(4), body(26, PEN), "centre")


def _die_and_card(ui: Canvas, box: Box) -> None:
    ui.art("props/card-back", box.moved(24, -40).centre, 160)
    letter_die(ui, "G", box.moved(-46, 70).centre, 110, GOLD, -9)


def _hourglass(ui: Canvas, box: Box) -> None:
    ui.art("props/hourglass", box.moved(0, -50).centre, 140)
    ui.art("props/pencil", box.moved(0, 110).centre, 220)


def _ways(ui: Canvas, box: Box) -> None:
    for (way, words), row in zip(WAYS.items(), box.inset(10, 50).rows(len(WAYS), 0), strict=True):
        ui.glyph(way, row.moved(0, -20).centre, GOLD, 84)
        ui.text(_(words.name), row.inset(0, 16).foot(40), display(22, CREAM), "centre")


def _standings(ui: Canvas, box: Box) -> None:
    for standing, row in zip(Standing, box.inset(18, 140).rows(len(Standing), 0), strict=True):
        look = STANDINGS[standing]
        stamp, name = row.across(72, REST, gap=ui.prefs.by_text(14, 8))
        disc(ui, stamp.centre, 34, look.stamp, 3)
        ui.glyph(look.glyph, stamp.centre, size=40)
        ui.text(_(look.message), name, display(24, CREAM))


def _question_mark(ui: Canvas, box: Box) -> None:
    mark, golem = box.middle(h=330).down(120, REST)
    disc(ui, mark.centre, 48, GOLD, 3)
    ui.glyph("question", mark.centre, size=68)
    ui.art(mascot(5).art + "#calm", golem.centre, golem.h)


def _winner(ui: Canvas, box: Box) -> None:
    ui.art(mascot(7).art + "#cheer", box.moved(0, 30).centre, 210)
    ui.art("icons/crown", box.moved(0, -104).centre, 76)
