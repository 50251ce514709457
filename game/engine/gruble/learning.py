"""What a judged box teaches: every point on which the table went beyond the lists, or against them."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import Literal

from game.engine.gruble.lexicon import Lexicon
from game.engine.gruble.referee import Mark, Ruling
from game.engine.gruble.scoring import group_of
from game.engine.gruble.state import SheetBox, State
from game.engine.gruble.verdict import Verdict

_Point = tuple[tuple[str, ...], str, Literal["accepted", "refused", "same", "different"] | None]
"""The words, the letter, and the ruling that is needed, if any is."""


def learn(rulings: Sequence[Ruling], state: State, box: SheetBox, lexicon: Lexicon) -> list[Ruling]:
    """The rulings after this box. Where the table now agrees with the lists, an older ruling goes."""
    category, verdict = state.categories[box.column - 1], Verdict.of(state, box, lexicon.without_rulings())
    referee = verdict.referee
    if referee.words is None:
        return list(rulings)
    points = {referee.subject(words, letter): (words, letter, kind) for words, letter, kind in _points(verdict)}
    kept = [
        ruling
        for ruling in rulings
        if not (lexicon.is_about(ruling, category) and referee.subject(ruling.words, ruling.letter) in points)
    ]
    language = lexicon.spelling.language
    return kept + [Ruling(language, category, kind, words, letter) for words, letter, kind in points.values() if kind]


def _points(verdict: Verdict) -> Iterator[_Point]:
    referee, typed = verdict.referee, {seat: verdict.answer(seat).strip() for seat in verdict.typists}
    accepted = [seat for seat in typed if group_of(verdict.groups, seat)]
    # Those who were accepted come last, and so prevail if the same word was also refused.
    for seat in sorted(typed, key=accepted.__contains__):
        word, finding = typed[seat], referee.finding(typed[seat], verdict.letter)
        if finding.fault:
            yield (word,), verdict.letter, "accepted" if seat in accepted else None
        elif seat in accepted:
            yield (word,), "", None if finding.mark is Mark.KNOWN else "accepted"
        else:
            yield (word,), "", "refused"
    for one, other in combinations(accepted, 2):
        words, joined = (typed[one], typed[other]), other in group_of(verdict.groups, one)
        if len(set(referee.subject(words))) > 2:
            yield words, "", None if joined == referee.same(*words) else "same" if joined else "different"
