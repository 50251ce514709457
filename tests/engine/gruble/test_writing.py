from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine import IllegalMove, Match
from game.engine.errors import RefusalReason
from game.engine.gruble.moves import Amend, Finish, Judge, Reopen, Write
from game.engine.gruble.refusals import GrubleRefusal
from game.engine.gruble.state import SheetBox
from tests.support.gruble import a_box, a_record, a_sheet, sheet_moves


def test_everyone_fills_in_their_own_sheet_at_once():
    game = a_sheet(3).play(Write(2, 1, 3, "Bern"), Write(0, 1, 3, "Berlin"))

    assert game.to_act == [0, 1, 2]
    assert [game.state.answer(seat, SheetBox(1, 3)) for seat in range(3)] == ["Berlin", "", "Bern"]


def test_one_word_may_stand_in_several_boxes():
    game = a_sheet().play(Write(0, 1, 3, "Berlin"), Write(0, 1, 4, "Berlin"))

    assert game.state.answer(0, SheetBox(1, 3)) == game.state.answer(0, SheetBox(1, 4)) == "Berlin"


@pytest.mark.parametrize("text", ["bison", ""])
def test_writing_replaces_what_was_there(text):
    assert a_sheet().play(Write(0, 1, 1, "bear"), Write(0, 1, 1, text)).state.answer(0, SheetBox(1, 1)) == text


def test_an_answer_has_at_most_sixty_characters():
    game = a_sheet()

    assert game.play(Write(0, 1, 1, "å" * 60)).state.answer(0, SheetBox(1, 1)) == "å" * 60
    assert game.refuses(Write(0, 1, 1, "b" * 61)) is GrubleRefusal.TOO_LONG


def test_a_player_may_finish_early_while_the_others_write_on():
    game = a_sheet(3).play(Finish(1))

    assert (game.phase, game.to_act, game.legal()) == ("write", [0, 2], {Finish(0), Finish(2)})


@pytest.mark.parametrize("move", [Write(0, 1, 1, "bear"), Finish(0)])
def test_a_player_who_has_finished_can_do_no_more(move):
    assert a_sheet().play(Finish(0)).refuses(move) is GrubleRefusal.FINISHED


@pytest.mark.parametrize("move", [Write(2, 1, 1, "bear"), Write(-1, 1, 1, "bear"), Finish(2), Finish(-1)])
def test_only_seats_at_the_table_write(move):
    assert a_sheet(2).refuses(move) is GrubleRefusal.NO_SUCH_SEAT


def test_judging_starts_when_the_last_has_finished():
    game = a_sheet().play(Finish(1))
    assert game.refuses(Judge(1, 1, ())) is RefusalReason.WRONG_PHASE

    game.play(Finish(0))

    assert (game.phase, game.to_act) == ("judge", [])


def test_the_default_is_five_minutes():
    assert Match.from_record({**a_record(), "options": {}}).state.seconds_for(0) == 300


def test_the_table_may_give_a_seat_more_time():
    state = a_sheet([{}, {"seconds": 240}], seconds=120).state

    assert [state.seconds_for(0), state.seconds_for(1)] == [120, 240]


def test_the_table_may_play_with_no_limit():
    assert a_sheet(seconds=None).state.seconds_for(0) is None


def test_a_record_needs_only_each_boxs_last_write():
    keys = [{"do": "write", "seat": 0, "row": 1, "column": 1, "text": text} for text in ("b", "be", "bee")]
    others = [{**keys[0], "seat": 1}, {**keys[0], "row": 2}, {**keys[0], "column": 2}]

    record = Match.from_record(a_record(moves=sheet_moves() + others + keys)).to_record()

    assert record["moves"] == [*sheet_moves(), *others, keys[-1]]


def both_sheets_full():
    moves = sheet_moves() + [
        {"do": "write", "seat": seat, "row": row, "column": column, "text": f"{seat}:{row}{column}"}
        for seat in (0, 1)
        for row in range(1, 6)
        for column in range(1, 6)
    ]
    return Match.from_record(a_record(moves=moves))


def seen_of(match, *, by, sheet):
    return [answer for answer in match.view(by).sheets[sheet] if answer]


def test_sheets_are_filled_in_in_secret():
    match = both_sheets_full()
    match.play({"do": "finish", "seat": 1})

    assert len(seen_of(match, by=0, sheet=0)) == 25
    assert seen_of(match, by=0, sheet=1) == seen_of(match, by=1, sheet=0) == []


def test_boxes_not_yet_reached_stay_face_down():
    match = both_sheets_full()
    match.advance(Finish(0))
    match.advance(Finish(1))
    assert seen_of(match, by=0, sheet=1) == ["1:11"]

    for row in range(1, 6):
        match.advance(Judge(row, 1, ()))

    assert seen_of(match, by=0, sheet=1) == ["1:11", "1:21", "1:31", "1:41", "1:51", "1:12"]


def test_a_reopened_seat_writes_on_even_if_it_was_the_last_to_finish():
    game = a_sheet().play(Write(1, 1, 1, "bear"), Finish(0), Finish(1), Reopen(1), Write(1, 2, 1, "cat"))

    assert (game.phase, game.to_act, game.state.sheets[1][:2]) == ("write", [1], ("bear", "cat"))
    assert game.legal() == {Finish(1)}


def test_no_seat_is_reopened_once_a_box_has_been_judged():
    assert a_box("bear", "bee").play(Judge(1, 1, ())).refuses(Reopen(0)) is GrubleRefusal.JUDGING_BEGUN


@pytest.mark.parametrize("move", [Reopen(0), Amend(0, 1, 1, "bear")])
def test_only_a_finished_seat_is_reopened_or_amended(move):
    assert a_sheet().refuses(move) is GrubleRefusal.STILL_WRITING


def test_an_amendment_keeps_to_the_seats_and_the_length_of_an_answer():
    game = a_box("bear", "bee")

    assert game.refuses(Amend(2, 1, 1, "bat")) is game.refuses(Reopen(-1)) is GrubleRefusal.NO_SUCH_SEAT
    assert game.refuses(Amend(0, 1, 1, "b" * 61)) is GrubleRefusal.TOO_LONG


def test_a_word_that_is_amended_in_can_score():
    assert a_box("", "bee").play(Amend(0, 1, 1, "bear"), Judge(1, 1, ((0,), (1,)))).points == [2, 2]


def test_an_amended_word_scores_nothing_until_its_box_is_judged_again():
    game = a_box("bee", "bee", "bat").play(Judge(1, 1, ((0, 1), (2,)))).judge_the_rest()

    game.play(Amend(0, 1, 1, "beetle"), Amend(2, 1, 1, ""))

    assert (game.phase, game.points, game.state.judgements[0]) == ("over", [0, 2, 0], ((1,),))


SEATS, TEXTS = st.integers(0, 1), st.sampled_from(["", "bee", "bear"])
WRITING_MOVES = st.one_of(
    *(st.builds(kind, SEATS, st.just(1), st.just(1), TEXTS) for kind in (Write, Amend)),
    *(st.builds(kind, SEATS) for kind in (Finish, Reopen)),
    st.sampled_from([Judge(1, 1, groups) for groups in ((), ((0,),), ((0, 1),))]),
)


@given(st.lists(WRITING_MOVES, min_size=15, max_size=40))
def test_the_record_gives_the_same_state_however_seats_are_reopened_and_amended(moves):
    match = Match.from_record(a_record(moves=sheet_moves()))
    for move in moves:
        with suppress(IllegalMove):
            match.advance(move)

    assert Match.from_record(match.to_record()).state == match.state
