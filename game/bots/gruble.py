"""Computer players for Gruble. They write from the word lists, and see no sheet but their own."""

import random
from typing import NamedTuple

from game.engine.gruble.components import BLANK
from game.engine.gruble.game import GRUBLE
from game.engine.gruble.lexicon import Lexicon
from game.engine.gruble.moves import LONGEST_TEXT, Category, Finish, Letter, Move, Write
from game.engine.gruble.state import Phase, SheetBox, State
from game.engine.gruble.verdict import Verdict
from game.storage.gruble_dictionaries import full_lexicon


class Vocabulary(NamedTuple):
    fills: float
    """The share of boxes for which a word comes to mind."""
    weights: dict[int, float]
    """How readily it picks a word of each commonness. It does not know the others."""


VOCABULARIES = {
    "easy": Vocabulary(0.6, {5: 30, 4: 4, 3: 0.1}),
    "normal": Vocabulary(0.74, {5: 8, 4: 4, 3: 1}),
    "hard": Vocabulary(0.86, {5: 0.5, 4: 1, 3: 2, 2: 0.5}),
    "expert": Vocabulary(0.98, {5: 0.001, 4: 0.01, 3: 0.3, 2: 3, 1: 1}),
}


class GrubleBot:
    def __init__(self, level: str, seed: int) -> None:
        self._level, self._seed, self._luck = level, seed, random.Random(seed)
        self._lexicon: Lexicon | None = None

    def move(self, view: State, seat: int) -> Move:
        if self._lexicon is None or self._lexicon.components is not view.components:
            self._lexicon = full_lexicon(view.components)
        seed = self._seed if self._level in VOCABULARIES else self._luck.getrandbits(32)
        return word_move(self._level, seed, view, seat, self._lexicon)


def word_move(level: str, seed: int, view: State, seat: int, lexicon: Lexicon) -> Move:
    if view.next_box:
        return Verdict.of(view, view.next_box, lexicon).move
    if view.phase is Phase.WRITE:
        for box in view.boxes if level in VOCABULARIES and not view.seats[seat].paper else ():
            if not view.answer(seat, box) and (word := _word(VOCABULARIES[level], seed, view, seat, box, lexicon)):
                return Write(seat, box.row, box.column, word)
        return Finish(seat)
    moves = GRUBLE.legal_moves(view)
    sensible = [move for move in moves if level in VOCABULARIES and _is_sensible(move, view)]
    return random.Random(f"{seed}/{view.letters}/{view.deck}").choice(sensible or moves)


def _is_sensible(move: Move, view: State) -> bool:
    """The dice leave out the letters that few words start with."""
    if isinstance(move, Letter):
        return move.letter in "".join(view.components.dice)
    if isinstance(move, Category):
        return move.category not in view.categories
    # Its choice does not change while it rolls again, so it must be a die that can still give something new.
    faces = view.components.dice[move.die] if hasattr(move, "die") else BLANK
    return not set(faces) <= view.taken_letters


def _word(vocabulary: Vocabulary, seed: int, view: State, seat: int, box: SheetBox, lexicon: Lexicon) -> str:
    """Each box has luck of its own, so a gap stays a gap however often the player is asked."""
    letter, category = view.letters[box.row - 1], view.categories[box.column - 1]
    luck = random.Random(f"{seed}/{seat}/{view.order(box)}/{letter}/{category}".encode(errors="replace"))
    if luck.random() >= vocabulary.fills:
        return ""
    if category in view.components.open:
        category = view.components.list_of(category)
    known = [
        entry
        for entry in lexicon.referee(category).words_for(letter)
        if entry.commonness in vocabulary.weights and len(entry.word) <= LONGEST_TEXT
    ]
    return luck.choices(known, [vocabulary.weights[entry.commonness] for entry in known])[0].word if known else ""
