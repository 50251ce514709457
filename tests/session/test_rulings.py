import pytest

from game.engine.gruble.moves import Judge
from game.engine.gruble.referee import Mark, Ruling
from game.engine.gruble.state import SheetBox
from game.storage.rulings import RulingsFile
from tests.support.gruble import a_record, sheet_moves
from tests.support.sessions import a_session

FIRST = SheetBox(1, 1)


def a_judging(home, *answers, built=None, **set_changes):
    moves = built or sheet_moves()
    for seat, answer in enumerate(answers):
        moves += [{"do": "write", "seat": seat, "row": 1, "column": 1, "text": answer}, {"do": "finish", "seat": seat}]
    return a_session(home, a_record(len(answers), moves=moves, **set_changes))


def remembered(home):
    return [(ruling.kind, *ruling.words) for ruling in RulingsFile(home).values.rulings]


@pytest.mark.parametrize(
    ("answers", "groups", "rulings"),
    [
        (("bear", "bears"), ((0, 1),), []),
        (("bear", "cat"), ((0,),), []),
        (("bear", "Blorp"), ((0,), (1,)), [("accepted", "Blorp")]),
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

    session.play(Judge(1, 1, ((0,), (1,))))

    assert remembered(home) == [("accepted", "Blorp")]


def test_a_ruling_never_overrules_the_table(home):
    a_judging(home, "bear", "Blorp").play(Judge(1, 1, ((0,),)))
    later = a_judging(home, "bear", "Blorp")

    later.play(later.verdict(FIRST).accept(1).move)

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


def test_a_slip_that_was_accepted_is_still_asked_about_beside_the_word_that_it_meant(home):
    a_judging(home, "bear", "badgr").play(Judge(1, 1, ((0,), (1,))))

    assert a_judging(home, "bear", "badgr").verdict(FIRST).is_plain
    assert a_judging(home, "badger", "badgr").verdict(FIRST).likely_match(1) == 0
