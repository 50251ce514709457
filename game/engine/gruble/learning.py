"""What a judged box teaches: each point that the table decided by its own act, beyond the lists or against them."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from game.engine.gruble.answers import Fault
from game.engine.gruble.finding import Mark
from game.engine.gruble.lexicon import Lexicon
from game.engine.gruble.proposal import Proposal
from game.engine.gruble.rulings import Ruling, RulingKind, subject
from game.engine.gruble.scoring import group_of
from game.engine.gruble.verdict import Verdict


class Decision(NamedTuple):
    words: tuple[str, ...]
    letter: str
    kind: RulingKind
    is_own_act: bool
    """The table answered a question, or changed the proposal."""
    goes_without_saying: bool
    """It would be proposed, with no question, if there were no rulings."""


def learn(rulings: Sequence[Ruling], verdict: Verdict, lexicon: Lexicon) -> list[Ruling]:
    """The rulings after this box. One goes if the box says otherwise, or if the table has gone back to the lists."""
    state, box, spelling = verdict.state, verdict.box, lexicon.spelling
    category = state.categories[box.column - 1]
    if verdict.referee.words is None:
        return list(rulings)
    # Settings shows the rulings, so a hidden answer leaves none.
    typed = [seat for seat in verdict.typists if verdict.answer(seat).strip()]
    seats = [seat for seat in typed if not lexicon.hides(state, box, state.answer(seat, box))]
    found = _decisions(verdict, seats, lexicon.without_rulings().proposal(state, box))
    decisions = {subject(spelling, decision.words, decision.letter): decision for decision in found}

    def stands(ruling: Ruling) -> bool:
        decision = decisions.get(subject(spelling, ruling.words, ruling.letter))
        if decision is None or not lexicon.is_about(ruling, category):
            return True
        return decision.kind == ruling.kind and not decision.is_own_act

    new = (decision for decision in decisions.values() if decision.is_own_act and not decision.goes_without_saying)
    return [
        *filter(stands, rulings),
        *(Ruling(spelling.language, category, kind, words, letter) for words, letter, kind, *_ in new),
    ]


def _decisions(verdict: Verdict, seats: list[int], unruled: Proposal) -> Iterator[Decision]:
    typed = {seat: verdict.answer(seat).strip() for seat in seats}
    accepted = [seat for seat in seats if group_of(verdict.groups, seat)]
    # An older box can differ from the proposal for other reasons, such as a word that came late.
    is_fresh = verdict.state.order(verdict.box) >= len(verdict.state.judgements) - 1
    # Those who were accepted come last, and so prevail if the same word was also refused.
    for seat in sorted(seats, key=accepted.__contains__):
        counts, finding = seat in accepted, unruled.findings[seat]
        acted = frozenset({seat}) in verdict.decided or (is_fresh and counts != verdict.finding(seat).counts)
        letter = verdict.letter if finding.fault not in (None, Fault.NONSENSE) else ""
        plain = finding.mark is not Mark.UNKNOWN and counts == finding.counts
        yield Decision((typed[seat],), letter, "accepted" if counts else "refused", acted, plain)
    proposed = verdict.proposal.groups()
    for one, other in combinations(accepted, 2):
        words, joined = (typed[one], typed[other]), other in group_of(verdict.groups, one)
        together = verdict.proposal.belong_together(one, other) or proposed[one] == proposed[other] is not None
        acted = frozenset({one, other}) in verdict.decided or (is_fresh and joined != together)
        plain = unruled.likeness(one, other) is None and joined == unruled.same(one, other)
        if not verdict.referee.spelling.same(*words):
            yield Decision(words, "", "same" if joined else "different", acted, plain)
