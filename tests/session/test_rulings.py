import pytest

from game.engine.gruble.finding import Mark
from game.engine.gruble.moves import Judge
from game.engine.gruble.rulings import Ruling
from game.engine.gruble.state import SheetBox
from game.storage.rulings import RulingsFile
from tests.support.gruble import CATEGORIES, a_record, sheet_moves
from tests.support.sessions import a_session

FIRST = SheetBox(1, 1)


def a_judging(home, *answers, built=None, **set_changes):
    moves = built or sheet_moves()
    for seat, answer in enumerate(answers):
        moves += [{"do": "write", "seat": seat, "row": 1, "column": 1, "text": answer}, {"do": "finish", "seat": seat}]
    return a_session(home, a_record(len(answers), moves=moves, **set_changes))


def take(session, verdict):
    """As the judging screen does."""
    session.play(verdict.move)
    session.words.remember(verdict)


def remembered(home):
    return [(ruling.kind, *ruling.words) for ruling in RulingsFile(home).values.rulings]


@pytest.mark.parametrize(
    ("answers", "groups", "rulings"),
    [
        (("bear", "bears"), ((0, 1),), []),
        (("bear", "cat"), ((0,),), []),
        (("bear", "banana"), ((0,), (1,)), [("accepted", "banana")]),
        (("bear", "bbbb"), ((0,), (1,)), [("accepted", "bbbb")]),
        (("badger", "badgr"), ((0, 1),), []),
        (("bear", "Blorp"), ((0,),), [("refused", "Blorp")]),
        (("bear", "bat"), ((1,),), [("refused", "bear")]),
        (("bear", "Teddy"), ((0,), (1,)), [("accepted", "Teddy")]),
        (("bison", "buffalo"), ((0, 1),), [("same", "bison", "buffalo")]),
        (("bear", "bears"), ((0,), (1,)), [("different", "bear", "bears")]),
    ],
)
def test_a_later_game_proposes_what_the_table_ruled_and_has_no_doubt_of_it(home, answers, groups, rulings):
    a_judging(home, *answers).play(Judge(1, 1, groups))

    later = a_judging(home, *(answer.upper() for answer in answers)).verdict(FIRST)

    assert remembered(home) == rulings
    assert (later.groups, later.is_plain) == (groups, True)


def test_judging_again_replaces_the_ruling_and_agreeing_with_the_lists_drops_it(home):
    session = a_judging(home, "bear", "Blorp")
    session.play(Judge(1, 1, ()))

    take(session, session.verdict(FIRST).accept(0).accept(1))

    assert remembered(home) == [("accepted", "Blorp")]


def test_a_ruling_never_overrules_the_table(home):
    a_judging(home, "bear", "Blorp").play(Judge(1, 1, ((0,),)))
    later = a_judging(home, "bear", "Blorp")

    take(later, later.verdict(FIRST).accept(1))

    assert (later.state.judgements, remembered(home)) == ((((0,), (1,)),), [("accepted", "Blorp")])


def test_undo_brings_back_the_proposal_as_it_was(home):
    session = a_judging(home, "bear", "Blorp")
    session.play(Judge(1, 1, ((0,),)))

    session.undo()

    assert session.verdict(FIRST).finding(1).mark is Mark.UNKNOWN


def test_a_ruling_holds_in_its_own_language_and_category_only(home):
    RulingsFile(home).keep([Ruling("nb", "animal", "refused", ("bear",)), Ruling("en", "job", "refused", ("bear",))])

    assert a_judging(home, "bear", "").verdict(FIRST).groups == ((0,),)


def test_nothing_is_learnt_in_a_made_up_category(home):
    own = [{"do": "roll", "die": 0, "face": "B"}, {"do": "draw", "card": "_"}, {"do": "category", "category": "Sheds"}]

    a_judging(home, "bike", "broom", built=own + sheet_moves("CFMS")).play(Judge(1, 1, ((0,),)))

    assert remembered(home) == []


@pytest.mark.parametrize(
    "text",
    [
        "{",
        '{"rulings": [{"language": "en", "category": "a", "kind": "same", "words": []}]}',
        '{"rulings": [{"language": "NB", "category": "a", "kind": "refused", "words": ["x"]}]}',
    ],
)
def test_damaged_rulings_are_set_aside_and_the_table_is_told(home, text):
    home.mkdir()
    (home / "rulings.json").write_text(text)
    session = a_judging(home, "bear", "Blorp")

    session.play(session.verdict(FIRST).move)

    assert "rulings-damaged" in str(session.words.trouble)
    assert [path.read_text() for path in home.glob("rulings-damaged-*")] == [text]


def test_rulings_from_a_newer_version_are_left_as_they_are(home):
    home.mkdir()
    (home / "rulings.json").write_text('{"format": 2}')

    a_judging(home, "bear", "Blorp").play(Judge(1, 1, ()))

    assert (home / "rulings.json").read_text() == '{"format": 2}'


def test_a_slip_that_was_once_accepted_still_joins_the_word_that_it_meant(home):
    RulingsFile(home).keep([Ruling("en", "animal", "accepted", ("badgr",))])

    assert a_judging(home, "badger", "badgr").verdict(FIRST).groups == ((0, 1),)


def test_a_slip_that_the_table_split_from_a_word_stays_apart(home):
    session = a_judging(home, "badger", "badgr")
    take(session, session.verdict(FIRST).split(1))

    later = a_judging(home, "badger", "badgr").verdict(FIRST)

    assert (later.groups, later.is_plain) == (((0,), (1,)), True)


def test_taking_a_proposal_teaches_nothing_and_forgets_nothing(home):
    stored = [Ruling("en", "animal", "accepted", ("bjkl",)), Ruling("en", "animal", "refused", ("bat",))]
    RulingsFile(home).keep(stored)
    session = a_judging(home, "Blorp", "bbbb", "banana", "badgr", "badger", "bjkl", "bat")

    take(session, session.verdict(FIRST))

    assert session.state.judgements[0] == ((0,), (3, 4), (5,))
    assert RulingsFile(home).values.rulings == stored


@pytest.mark.parametrize(("answer", "yes"), [("Blorp", True), ("Blorp", False), ("banana", True), ("banana", False)])
def test_a_reply_is_remembered_whichever_way_the_question_leant(home, answer, yes):
    session = a_judging(home, "bear", answer)
    verdict = session.verdict(FIRST)

    take(session, verdict.reply(verdict.questions[0], yes))

    assert remembered(home) == [("accepted" if yes else "refused", answer)]
    assert a_judging(home, "bear", answer).verdict(FIRST).is_plain


@pytest.mark.parametrize(("yes", "kind"), [(True, "same"), (False, "different")])
def test_whether_two_names_are_the_same_is_asked_once(home, yes, kind):
    def names():
        cards = {"categories": {card: card for card in ("girl-name", *CATEGORIES)}}
        return a_judging(home, "Sara", "Sarah", built=sheet_moves("SBCFM", ("girl-name", *CATEGORIES)), **cards)

    session = names()
    verdict = session.verdict(FIRST)
    take(session, verdict.reply(verdict.questions[0], yes))

    later = names().verdict(FIRST)
    assert remembered(home) == [(kind, "Sara", "Sarah")]
    assert (later.is_plain, len(later.groups)) == (True, 1 if yes else 2)
