"""What the table sees when something has gone wrong with a phone."""

from game.engine.gruble.moves import Finish
from game.engine.gruble.state import BOXES
from game.phones.gruble.notes import Typed
from game.session.gruble.phones import PATIENCE, Phones
from game.session.gruble.session import GrubleSession
from tools.sample_games import LONGEST_ANSWER, SHEETS, Record, word_game
from tools.screens.registry import screen
from tools.visitor import Visitor


def _at_the_table(visitor: Visitor, record: Record) -> tuple[GrubleSession, Phones]:
    session = visitor.open(record)
    assert isinstance(session, GrubleSession)
    assert session.phones
    return session, session.phones


def _late(visitor: Visitor, record: Record, first: str, words: dict[int, str]) -> None:
    """The first seat's phone has its first word in, and brings the others after the bell."""
    session, phones = _at_the_table(visitor, record)
    phone = phones.desk.take(0)
    session.resume()
    phones.desk.write(phone, 0, [Typed(0, first, 1)], done=True)
    visitor.wait(999)
    phones.desk.write(phone, 0, [Typed(box, word, 2) for box, word in words.items()], done=False)
    visitor.wait(9)


@screen
def phones_shut_out(visitor: Visitor) -> None:
    _at_the_table(visitor, word_game(4, on_phones=(1, 2, 3)))
    visitor.wait(PATIENCE)


@screen
def phones_handed_in(visitor: Visitor) -> None:
    session, phones = _at_the_table(visitor, word_game(4, on_phones=range(4)))
    for seat in range(4):
        phones.desk.seat_of(phones.desk.take(seat))
    visitor.click("start")
    session.play(Finish(2))
    visitor.click("pause")


@screen
def phones_all_handed_in(visitor: Visitor) -> None:
    session, phones = _at_the_table(visitor, word_game(8, on_phones=range(8), crowded=True))
    for seat in range(8):
        phones.desk.seat_of(phones.desk.take(seat))
        session.play(Finish(seat))
    visitor.wait(1)
    visitor.click("phones")


@screen
def phones_late_words(visitor: Visitor) -> None:
    words = {box: SHEETS[0].split()[box] for box in (0, 1, 7)}
    _late(visitor, word_game(3, on_phones=range(3)), "Bear", words)


@screen
def phones_late_words_crowded(visitor: Visitor) -> None:
    words = dict.fromkeys(range(25), LONGEST_ANSWER)
    _late(visitor, word_game(2, on_phones=range(2), crowded=True), "B" + LONGEST_ANSWER[1:], words)


@screen
def phones_late_words_waiting(visitor: Visitor) -> None:
    phones_late_words(visitor)
    visitor.click("answer/later", "start")


@screen
def phones_rematch(visitor: Visitor) -> None:
    session, _phones = _at_the_table(visitor, word_game(3, on_phones=range(3)))
    session.leave_phone(0)
    session.seat_bot(2, "easy")
    session.resume()
    visitor.wait(999)
    for box in BOXES:
        session.match.advance(session.verdict(box).move)
    visitor.wait(9)
    visitor.click("rematch")
