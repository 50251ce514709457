import multiprocessing.connection

import pytest

from game.engine import Match
from game.session.bot_worker import BotProcess, BotRequest, BotWorker
from game.session.gruble.seating import seat_gruble
from game.session.grumblestone.seating import seat_grumblestone
from game.storage.gruble import GrubleChoices, WriterChair, gruble_set
from game.storage.grumblestone import GolemChair, GrumbleStoneChoices, grumblestone_set
from game.storage.saves import Saves
from tests.support import gruble
from tests.support.disk import continued, saved_record
from tests.support.examples import example
from tests.support.grumblestone import a_record
from tests.support.sessions import a_session
from tools.desktop import wait_for


def a_request(record):
    state = Match.from_record(record).state
    return BotRequest("grumblestone", "hard", state, state.turn)


QUESTION = a_request(example("grumblestone-midgame"))


@pytest.fixture
def worker():
    worker = BotProcess()
    yield worker
    worker.stop()


def test_another_process_gives_the_same_move(worker):
    assert worker.answer(QUESTION) is None
    assert wait_for("a move", lambda: worker.answer(QUESTION)) == BotWorker().answer(QUESTION)
    assert worker.process.pid != multiprocessing.current_process().pid


def test_stopping_ends_the_process_in_mid_thought(worker):
    worker.answer(QUESTION._replace(level="expert"))
    process = worker.process

    worker.stop()

    assert not process.is_alive()


def test_the_answer_to_a_position_that_has_gone_is_never_given(worker):
    worker.answer(QUESTION)
    opening = a_request(a_record())

    assert wait_for("a move", lambda: worker.answer(opening)).name == "deal"


def test_a_process_that_dies_is_started_again(worker):
    worker.answer(QUESTION)
    worker.process.kill()

    assert wait_for("a move", lambda: worker.answer(QUESTION)) == BotWorker().answer(QUESTION)


def test_where_no_process_can_be_started_the_golems_still_move(worker, monkeypatch):
    def refuse(_process):
        raise OSError("no more processes")

    monkeypatch.setattr(multiprocessing.get_context("spawn").Process, "start", refuse)

    assert wait_for("a move", lambda: worker.answer(QUESTION)) == BotWorker().answer(QUESTION)


def test_a_seat_changes_hands_in_mid_game_and_the_save_says_so(home):
    session = a_session(home, example("grumblestone-midgame"))
    state = session.state

    session.seat_bot(0, "hard")
    assert (continued(home).bot_to_act, session.state) == ("hard", state)

    session.seat_bot(0, None)
    assert "bot" not in saved_record(home)["seats"][0]
    assert session.tick(1) == []


def test_a_game_with_no_person_in_it_has_the_landslide_from_round_25(home):
    table = GrumbleStoneChoices([GolemChair("amber", bot="easy"), GolemChair("petrox")], head_start=True)
    session = seat_grumblestone(table, grumblestone_set(), ["A", "B"], [0], Saves(home))
    session.open()
    assert session.state.options.landslide is None

    session.seat_bot(1, "easy")

    assert saved_record(home)["options"] == {"landslide": 25, "head_start": [0, 1]}
    assert session.rematch().match.to_record()["options"] == {"head_start": [0, 1]}


def test_grubles_computer_players_write_at_once_and_take_no_shift(home):
    session = a_session(home, gruble.a_record([{"bot": "expert"}, {}, gruble.PAPER], moves=gruble.sheet_moves()))

    assert sum(map(bool, session.state.sheets[0])) > 20
    assert (session.state.finished, session.shift.seats, session.shift.typist) == ({0}, [1, 2], 1)


def test_the_computer_finishes_a_sheet_that_it_takes_over_and_keeps_its_words(home):
    begun = [*gruble.sheet_moves(), {"do": "write", "seat": 0, "row": 1, "column": 1, "text": "Blorp"}]
    session = a_session(home, gruble.a_record([{}, gruble.PAPER, {}], moves=begun))

    session.seat_bot(0, "expert")
    session.seat_bot(1, "expert")

    assert session.state.sheets[0][0] == "Blorp"
    assert all(sum(map(bool, sheet)) > 20 for sheet in session.state.sheets[:2])
    assert session.shift.seats == [2]


def test_computer_players_do_not_count_towards_paper_being_the_default(home):
    table = GrubleChoices([WriterChair(), WriterChair(bot="easy", way="paper"), WriterChair(bot="hard")])

    seats = seat_gruble(table, gruble_set(table.language or "en"), "ABC", [0], Saves(home)).state.seats

    assert [(seat.paper, seat.bot) for seat in seats] == [(False, None), (False, "easy"), (False, "hard")]
