"""Sessions that are open at the table."""

from game.engine import Match
from game.session.registry import session_for
from game.storage.saves import Saves


def a_session(home, record):
    session = session_for(Match.from_record(record), Saves(home))
    session.open()
    return session


def play(session, *moves):
    for move in moves:
        session.play(move)
    return session


def rung(session, seconds):
    """The seats whose time runs out in these seconds."""
    session.tick(seconds)
    return session.timed_out
