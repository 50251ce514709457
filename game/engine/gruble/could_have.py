"""Words that one could have written in a box."""

from collections.abc import Sequence

from game.engine.gruble.referee import Referee
from game.engine.gruble.word_list import Entry


def could_have_written(referee: Referee, letter: str, written: Sequence[str], count: int = 3) -> list[Entry]:
    """From common to rare, spread over the list's grades. Short words are preferred, since a box is small."""
    meant = [referee.finding(answer, letter).suggestion or answer for answer in written]
    found = {entry for word in meant for entry in referee.find(word)}
    grades: dict[int, list[Entry]] = {}
    for entry in sorted(referee.words_for(letter), key=lambda entry: (-entry.commonness, len(entry.word))):
        if entry not in found:
            grades.setdefault(entry.commonness, []).append(entry)
    ranks = list(grades.values())
    if len(ranks) > count:
        return [ranks[round(step * (len(ranks) - 1) / max(1, count - 1))][0] for step in range(count)]
    in_turn = [rank[place] for place in range(count) for rank in ranks if place < len(rank)]
    return sorted(in_turn[:count], key=lambda entry: -entry.commonness)
