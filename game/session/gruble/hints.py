"""Our own help for a child's seat: the start of a well-known word."""

from game.engine.gruble.lexicon import Lexicon
from game.engine.gruble.state import SheetBox, State

_MOST_SHOWN = 4
_SHORTEST = 3
"""Half of a shorter word is only the letter, which the child has already."""


def hint(state: State, lexicon: Lexicon, seat: int, box: SheetBox) -> str:
    """Half of the word, and never all of it. Empty if the list has none."""
    letter, referee = state.letters[box.row - 1], lexicon.referee(state.categories[box.column - 1])
    words = [
        entry
        for entry in referee.words_for(letter)
        if len(entry.word) >= _SHORTEST and lexicon.spelling.begins_with(entry.word, letter)
    ]
    if referee.is_open or not words:
        return ""
    best = max(entry.commonness for entry in words)
    easiest = sorted((entry.word for entry in words if entry.commonness == best), key=len)
    # Two children get different words where they can, or a hint would only ever be shared.
    word = easiest[sum(other.child for other in state.seats[:seat]) % len(easiest)]
    return word[: min((len(word) + 1) // 2, _MOST_SHOWN)].rstrip() + "…"
