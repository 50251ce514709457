"""What the table can do about a phone's sheet once it is closed: reopen it, or let late words count."""

from collections.abc import Sequence

from msgspec.structs import replace

from game.engine.gruble.moves import Amend, Groups, Judge, Reopen, Write
from game.engine.gruble.scoring import group_of
from game.engine.gruble.state import SheetBox
from game.engine.gruble.verdict import Verdict
from game.phones.gruble.notes import LateWord
from game.session.gruble.session import GrubleSession


def can_reopen(session: GrubleSession, seat: int) -> bool:
    return session.clock.time_left[seat] != 0 and not session.refusal(Reopen(seat))


def reopen(session: GrubleSession, seat: int) -> None:
    """The seat has the time that it had left, and the table starts it."""
    session.pause()
    if session.phones:
        session.phones.desk.reopen(seat)
    session.play(Reopen(seat))


def decide_on(session: GrubleSession, late: Sequence[LateWord], *, accept: bool) -> None:
    if session.phones:
        for word in late:
            session.phones.desk.decide(word, "accepted" if accept else "refused")
            if accept:
                _let_count(session, word.seat, session.state.boxes[word.typed.box], word.typed.text)
        session.save()


def _let_count(session: GrubleSession, seat: int, box: SheetBox, text: str) -> None:
    """In a box that has been judged the word gets the proposal, which teaches the referee nothing."""
    session.match.advance((Write if seat in session.state.writing else Amend)(seat, *box, text))
    state = session.state
    if (ruled := state.judgement(box)) is not None:
        proposal = Verdict.of(
            replace(state, judgements=state.judgements[: state.order(box)]), box, session.words.lexicon
        )
        session.match.advance(Judge(*box, _placed(seat, group_of(proposal.groups, seat), ruled)))


def _placed(seat: int, alike: tuple[int, ...], ruled: Groups) -> Groups:
    """The others keep their rulings. It fares as those with the same word did, also where the table refused them."""
    if alike == (seat,):
        return tuple(sorted((*ruled, alike)))
    joined = next((group for group in ruled if set(group) & set(alike)), None)
    return tuple(sorted(tuple(sorted((*group, seat))) if group == joined else group for group in ruled))
