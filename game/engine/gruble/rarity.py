"""Our own scoring for a sheet that is played alone: the rarer a word is in the lists, the more it scores."""

from game.engine.gruble.categories import Sort
from game.engine.gruble.dictionary import Usage
from game.engine.gruble.finding import Doubt, Mark
from game.engine.gruble.lexicon import Lexicon
from game.engine.gruble.referee import Referee
from game.engine.gruble.state import State
from game.engine.gruble.word_list import COMMONEST, Entry

MOST_POINTS = COMMONEST
_UNGRADED = 2
"""Such a word is mostly rare, but may only be unfit for children."""
_NAMES = {
    Sort.FIRST_NAME: {Usage.FIRST_NAME},
    Sort.SURNAME: {Usage.SURNAME},
    Sort.PLACE: {Usage.PLACE, Usage.OTHER_NAME},
    Sort.TITLE: {Usage.OTHER_NAME},
    Sort.OTHER_NAME: {Usage.SURNAME, Usage.OTHER_NAME},
}
_SHORTEST_HEAD = 3


def worth(entry: Entry) -> int:
    return MOST_POINTS + 1 - (entry.commonness or _UNGRADED)


def rarity_points(referee: Referee, answer: str, letter: str) -> int:
    """A slip scores as its word. With no table to ask, a real word gets one point if something speaks for it."""
    finding = referee.finding(answer, letter)
    if not answer.strip() or not finding.counts:
        return 0
    if finding.mark is Mark.UNKNOWN:
        # That a word is somebody's surname says little.
        is_backed = finding.doubt is not Doubt.UNLISTED and finding.listed_in != "surname"
        return int(_is_real(referee, answer) and (is_backed or _looks_right(referee, answer)))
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


def _looks_right(referee: Referee, answer: str) -> bool:
    """Whether it is a name of the right sort, a title of several words, or a compound that ends in a listed word."""
    known, key, words = referee.dictionary, referee.key(answer), referee.spelling.words(answer.replace("-", " "))
    if referee.sort is Sort.THING:
        cuts = range(_SHORTEST_HEAD, len(key) - _SHORTEST_HEAD + 1)
        return any(referee.find(key[cut:]) for cut in cuts) and known.is_compound(key)
    if len(words) > 1:
        return referee.sort is Sort.TITLE or any(known.usages(word) - {Usage.WORD} for word in words)
    # Nearly every plain word is also the name of somebody or somewhere.
    usages = known.usages(key)
    return Usage.WORD not in usages and bool(usages & _NAMES[referee.sort])
