"""Awards that are drawn from a judged sheet. They are our own, and give no points."""

from collections import Counter
from itertools import combinations
from typing import NamedTuple

from game.engine.gruble.lexicon import Lexicon
from game.engine.gruble.scoring import box_points, totals
from game.engine.gruble.state import SheetBox, State

_SURELY_ONE_WORD = 3
"""Paper seats that share are kept as one group, so a larger one may be two pairs."""


class RarestWord(NamedTuple):
    seat: int
    box: SheetBox


class InTune(NamedTuple):
    seats: tuple[int, int]
    boxes: int


class BestColumn(NamedTuple):
    seat: int
    column: int
    points: int


Award = RarestWord | InTune | BestColumn


def awards(state: State, lexicon: Lexicon) -> list[Award]:
    """Those that anybody earned. A tie goes to whoever has fewer points, so that the winner does not take all."""
    if state.tally:
        return []
    return [award for award in (_rarest_word(state, lexicon), _in_tune(state), _best_column(state)) if award]


def _rarest_word(state: State, lexicon: Lexicon) -> RarestWord | None:
    """Only a word that its list grades, so neither a slip nor a coarse word."""
    points = totals(state)
    ranked = [
        (entry.commonness, points[seat], -len(entry.word), RarestWord(seat, box))
        for box, groups in zip(state.boxes, state.judgements, strict=False)
        for seat, *others in groups
        if not others
        for entry in lexicon.referee(state.categories[box.column - 1]).find(state.answer(seat, box))[:1]
        if entry.commonness
    ]
    return min(ranked)[-1] if ranked else None


def _in_tune(state: State) -> InTune | None:
    points = totals(state)
    pairs = Counter(
        pair
        for groups in state.judgements
        for group in groups
        if len(group) <= _SURELY_ONE_WORD or not all(state.seats[seat].paper for seat in group)
        for pair in combinations(sorted(group), 2)
    )
    best = max(pairs, key=lambda pair: (pairs[pair], -points[pair[0]] - points[pair[1]]), default=None)
    return InTune(best, pairs[best]) if best else None


def _best_column(state: State) -> BestColumn | None:
    points, sums = totals(state), Counter[tuple[int, int]]()
    for box, groups in zip(state.boxes, state.judgements, strict=False):
        sums.update({(seat, box.column): won for seat, won in enumerate(box_points(groups, len(points))) if won})
    best = max(sums, key=lambda key: (sums[key], -points[key[0]]), default=None)
    return BestColumn(*best, sums[best]) if best else None
