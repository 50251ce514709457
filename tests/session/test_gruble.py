import pytest

from game.engine.gruble.moves import Finish, Judge, Write
from game.engine.gruble.state import SheetBox
from game.storage.saves import Saves
from tests.support.disk import continued, saved_record
from tests.support.examples import example
from tests.support.gruble import PAPER, a_record, sheet_moves
from tests.support.sessions import a_session, play, rung

KEYBOARD = {}


def writing(home, *seats, seconds=60):
    """The first shift's clock has just been started."""
    session = a_session(home, a_record(seats or 2, moves=sheet_moves(), seconds=seconds))
    session.resume()
    return session


def shifts(session):
    """Who types and who is on paper, each time that the clock is run out."""
    seen = []
    for _ in session.names:
        if session.shift.seats:
            seen.append((session.shift.typist, session.shift.on_paper))
            session.resume()
            session.tick(60)
    assert session.state.phase == "judge"
    return seen


def test_no_clock_runs_while_the_sheet_is_built(home):
    session = a_session(home, a_record())

    session.resume()

    assert (session.shift.seats, session.clock.running, rung(session, 999), session.clock.time_left) == (
        [],
        False,
        [],
        [300, 300],
    )


def test_the_clock_waits_until_it_is_started(home):
    session = a_session(home, a_record([PAPER, PAPER], moves=sheet_moves()))

    assert (rung(session, 999), session.clock.time_left, session.has_begun) == ([], [300, 300], False)


def test_keyboard_seats_write_one_after_another(home):
    assert shifts(writing(home, KEYBOARD, KEYBOARD, KEYBOARD)) == [(0, []), (1, []), (2, [])]


def test_paper_seats_share_one_clock(home):
    assert shifts(writing(home, PAPER, PAPER, PAPER)) == [(None, [0, 1, 2])]


def test_paper_seats_write_during_the_first_keyboard_seats_time(home):
    assert shifts(writing(home, PAPER, KEYBOARD, KEYBOARD, PAPER)) == [(1, [0, 3]), (2, [])]


def test_each_keyboard_seat_has_the_full_time_and_starts_behind_the_cover(home):
    session = writing(home)

    assert rung(session, 75) == [0]
    session.tick(30)

    assert (session.shift.typist, session.clock.running, session.has_begun, session.clock.time_left[1]) == (
        1,
        False,
        False,
        60,
    )


def test_finishing_early_stops_the_clock_for_the_next_typist(home):
    session = play(writing(home), Finish(0))

    assert (session.shift.typist, session.clock.running) == (1, False)


def test_paper_seats_write_on_when_the_typist_finishes_early(home):
    session = play(writing(home, KEYBOARD, PAPER, KEYBOARD), Finish(0))

    session.tick(10)

    assert (session.shift.seats, session.shift.typist, session.clock.time_left[1:]) == ([1], None, [50, 60])


def test_a_seat_with_more_time_writes_on_when_the_others_must_stop(home):
    session = writing(home, PAPER, {**PAPER, "seconds": 90}, KEYBOARD)

    assert [rung(session, seconds) for seconds in (59.5, 0.5, 29, 1)] == [[], [0, 2], [], [1]]
    assert (session.state.phase, session.clock.running) == ("judge", False)


def test_with_no_limit_the_time_never_runs_out(home):
    session = writing(home, seconds=None)

    assert (rung(session, 10**6), session.shift.typist, session.clock.time_left) == ([], 0, [None, None])


def test_a_paused_clock_stands_still(home):
    session = writing(home)
    session.tick(10)

    session.pause()
    session.tick(30)
    assert session.has_begun
    session.resume()
    session.tick(5)

    assert session.clock.time_left == [45, 60]


def test_what_is_typed_when_the_time_runs_out_counts(home):
    session = play(writing(home), Write(0, 1, 1, "bea"))

    session.tick(60)

    assert continued(home).state.answer(0, SheetBox(1, 1)) == "bea"


def test_a_killed_game_comes_back_paused_with_its_typed_words_and_time_left(home):
    session = play(writing(home), Write(0, 1, 1, "b"), Write(0, 1, 1, "bjørn"), Write(0, 2, 1, "ca"))
    for _ in range(49):
        session.tick(0.25)

    back = continued(home)

    assert [back.state.answer(0, SheetBox(row, 1)) for row in (1, 2)] == ["bjørn", "ca"]
    assert (back.clock.running, back.has_begun, back.shift.typist) == (False, True, 0)
    # The clock is saved as each second turns, so being killed gains less than one.
    assert back.clock.time_left == [48, 60]


def test_pausing_saves_the_time_left_exactly(home):
    session = writing(home)
    session.tick(0.25)

    session.pause()

    assert continued(home).clock.time_left == [59.75, 60]


def test_a_continued_game_is_at_the_same_shift(home):
    writing(home, KEYBOARD, PAPER, KEYBOARD).tick(60)

    assert continued(home).shift.seats == [2]


@pytest.mark.parametrize("noted", [None, 5, [5], [5, 5, 5], ["5", None], [-1, 61], [float("nan"), [5]], [True, False]])
def test_a_damaged_note_of_the_time_left_gives_the_full_time(home, noted):
    record = {**a_record(moves=sheet_moves(), seconds=60), "app": {"time_left": noted}}

    assert a_session(home, record).clock.time_left == [60, 60]


def test_a_rematch_has_fresh_clocks(home):
    session = writing(home)
    shifts(session)

    assert session.rematch().clock.time_left == [60, 60]


def test_a_correction_after_the_end_is_saved_with_the_finished_game(home):
    session = a_session(home, example("gruble-finished"))

    session.play(Judge(1, 1, ()))

    assert saved_record(home)["moves"][-1] == {"do": "judge", "row": 1, "column": 1, "groups": []}
    assert len(Saves(home).finished()) == 1


def test_a_game_killed_at_the_bell_gets_no_new_time(home):
    session = a_session(home, {**a_record(moves=sheet_moves()), "app": {"time_left": [0, 300]}})

    session.resume()

    assert rung(session, 0.01) == [0]
