"""Our own scoring for a sheet that is played alone: the rarer a word is in the lists, the more it scores."""

from game.engine.gruble.finding import Mark
from game.engine.gruble.lexicon import Lexicon
from game.engine.gruble.referee import Referee
from game.engine.gruble.state import State
from game.engine.gruble.word_list import COMMONEST, Entry

MOST_POINTS = COMMONEST
_UNGRADED = 2
"""Such a word is mostly rare, but may only be unfit for children."""


def worth(entry: Entry) -> int:
    return MOST_POINTS + 1 - (entry.commonness or _UNGRADED)


def rarity_points(referee: Referee, answer: str, letter: str) -> int:
    """A slip scores as its word. With no table to ask, a real word that may fit gets one point."""
    finding = referee.finding(answer, letter)
    if not answer.strip() or not finding.counts:
        return 0
    if finding.mark is Mark.UNKNOWN:
        return int(_is_real(referee, answer))
    word = finding.suggestion or answer
    return 1 if referee.is_coarse(word) else min(map(worth, referee.find(word)), default=1)


def sheet_points(state: State, lexicon: Lexicon, seat: int) -> tuple[int, ...]:
    """In the order of `state.boxes`."""
    return tuple(
        rarity_points(
            lexicon.referee(state.categories[box.column - 1]), state.answer(seat, box), state.letters[box.row - 1]
        )
        for box in state.boxes
    )


def _is_real(referee: Referee, answer: str) -> bool:
    known = referee.dictionary
    keys = referee.spelling.words(answer.replace("-", " "))
    return all(known.has(key) or known.is_inflected(key) or known.is_compound(key) for key in keys)
