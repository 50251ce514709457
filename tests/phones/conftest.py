import pytest

from game.engine import Match
from game.session.registry import session_for
from game.storage.saves import Saves
from tests.support.disk import unopened
from tests.support.gruble import PHONE, a_record, sheet_moves


@pytest.fixture
def serve(home):
    """Brings a game to the table: a new one with these seats, this record, or with neither, the saved one."""
    sessions = []

    def serve(seats=None, *, record=None, host="127.0.0.1"):
        record = record or (seats and a_record(seats, moves=sheet_moves(), seconds=60))
        session = session_for(Match.from_record(record), Saves(home)) if record else unopened(home)
        sessions.append(session)
        session.open(host=host)
        return session

    yield serve
    for session in sessions:
        if session.phones:
            session.phones.stop()


@pytest.fixture
def session(serve):
    return serve([PHONE, PHONE, {}])
