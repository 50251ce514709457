"""What the phones are shown of the judging."""

from collections.abc import Sequence
from functools import partial

from game.engine.gruble.awards import awards
from game.engine.gruble.lexicon import Lexicon
from game.engine.gruble.state import Phase, State
from game.engine.gruble.verdict import Verdict
from game.language import listed
from game.phones.gruble.floor import Hearing
from game.session.gruble.award_texts import award_words
from game.session.gruble.findings import HIDDEN, box_title, look_up


def hearing_of(verdict: Verdict, names: Sequence[str]) -> Hearing:
    """An answer that the table has ruled on is not open to another objection, nor is a box that has been scored."""
    state, is_open, answers = verdict.state, verdict.referee.is_open, {}
    for group in verdict.groups if is_open and verdict.is_new and not verdict.questions else ():
        typists = [seat for seat in group if seat in verdict.typists]
        if typists and not verdict.is_decided(typists[0]):
            text = verdict.answer(typists[0]).strip()
            answers[typists[0]] = listed([names[n] for n in group]), HIDDEN if verdict.proposal.hides(text) else text
    title = box_title(state, verdict.box)
    return Hearing(state.order(verdict.box), title, answers, None if is_open else partial(look_up, verdict))


def awards_by_seat(state: State, names: Sequence[str], lexicon: Lexicon) -> dict[int, list[str]]:
    earned: dict[int, list[str]] = {}
    for award in awards(state, lexicon) if state.phase is Phase.OVER else ():
        words = award_words(state, names, award)
        for seat in words.seats:
            earned.setdefault(seat, []).append(f"{words.title}: {words.feat}")
    return earned
