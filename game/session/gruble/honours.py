"""Each player's best score and rarest words."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from game.engine.decoding import caseless
from game.engine.gruble.answers import Spelling
from game.engine.gruble.scoring import Standing, points_for, standing_in, totals
from game.engine.gruble.state import State
from game.session.honours import Honours
from game.storage.files import BadFile
from game.storage.gruble_dictionaries import dictionary
from game.storage.word_lists import word_list

_RAREST = 6


class RareWord(NamedTuple):
    commonness: int
    shortness: int
    word: str


class TableKind(NamedTuple):
    """Only scores from one kind of table can be compared as they are."""

    alone: int
    """What an answer that is alone gives, which goes by the number of players."""
    size: int

    @property
    def most(self) -> int:
        return self.alone * self.size**2


class GrubleHonours(Honours):
    def __init__(self) -> None:
        self.mascots: dict[str, int] = {}
        self.best_scores = defaultdict[str, dict[TableKind, int]](dict)
        self.rarest = defaultdict[str, list[RareWord]](list)
        self._lone_words = defaultdict[tuple[Spelling, str], list[tuple[str, str]]](list)

    def count(self, player: str, state: State, seat: int) -> None:
        spelling = Spelling(state.components.language, state.components.alphabet)
        self.mascots[player] = state.mascot(seat)
        kind, scores = TableKind(points_for(Standing.ALONE, len(state.seats)), state.size), self.best_scores[player]
        scores[kind] = max(scores.get(kind, 0), totals(state)[seat])
        words = dictionary(spelling)
        for box, groups in zip(state.boxes, state.judgements, strict=True):
            word, card = state.answer(seat, box).strip(), state.categories[box.column - 1]
            is_hidden = state.options.classroom and words.is_coarse(word)
            if (
                word
                and standing_in(groups, seat) is Standing.ALONE
                and not is_hidden
                and card not in state.components.open
            ):
                self._lone_words[spelling, state.components.list_of(card)].append((player, word))

    def best_share(self, player: str) -> float | None:
        """Of the most that the sheet could have given."""
        return max((points / kind.most for kind, points in self.best_scores[player].items()), default=None)

    def work(self) -> Iterator[None]:
        """A word list at a time."""
        for (spelling, category), written in self._lone_words.items():
            with suppress(BadFile):
                self._rank(spelling, category, written)
            yield

    def _rank(self, spelling: Spelling, category: str, written: Sequence[tuple[str, str]]) -> None:
        """Only listed words count, so that a slip of the finger is no rarity."""
        words = word_list(spelling, category)
        for player, word in written:
            for entry in words.find(word)[:1] if words else ():
                # Ungraded words are often rare, but some are only unfit for children.
                rare = RareWord(entry.commonness or 2, -len(word), word)
                if all(caseless(other.word) != caseless(word) for other in self.rarest[player]):
                    self.rarest[player] = sorted([*self.rarest[player], rare])[:_RAREST]
