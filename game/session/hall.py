"""The hall of fame, worked out from the finished games' records and kept nowhere else."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import NamedTuple

from game.engine.decoding import caseless
from game.engine.gruble.answers import Spelling
from game.engine.gruble.scoring import Standing, standing_in, totals
from game.engine.gruble.state import BOXES
from game.session.gruble import GrubleSession
from game.session.seating import AnySession, session_for
from game.storage.files import BadFile
from game.storage.records import read_match
from game.storage.saves import Saves
from game.storage.word_lists import word_list

_RAREST = 6


class RareWord(NamedTuple):
    commonness: int
    shortness: int
    word: str


@dataclass
class Career:
    name: str
    games: Counter[str] = field(default_factory=Counter)
    """By the game's name. So are the wins."""
    wins: Counter[str] = field(default_factory=Counter)
    golems: Counter[str] = field(default_factory=Counter)
    golem_wins: Counter[str] = field(default_factory=Counter)
    mascot: int = 0
    best_score: int | None = None
    rarest: list[RareWord] = field(default_factory=list)


class Hall:
    """The computer's seats have no place in it."""

    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self._careers: dict[str, Career] = {}
        self._lone_words: dict[tuple[Spelling, str], list[tuple[Career, str]]] = defaultdict(list)
        self.grumbliest: list[str] = []
        """Who lost most recently."""

    @property
    def careers(self) -> Sequence[Career]:
        return sorted(self._careers.values(), key=lambda c: (-c.wins.total(), c.games.total(), caseless(c.name)))

    def work(self) -> Iterator[float]:
        """Reads a record or a word list at a time, the latest game first. Yields the share of records that is done."""
        finished, seen = self._saves.finished(), set()
        for number, save in enumerate(finished, 1):
            try:
                session = session_for(read_match(save.path), self._saves)
            except BadFile:
                continue
            # A record that is opened again is saved as a copy, and is still one game.
            game = session.match.seed, len(session.record()["moves"]), *session.names
            if session.is_over and game not in seen:
                seen.add(game)
                self._count(session)
            yield number / len(finished)
        for (spelling, category), written in self._lone_words.items():
            with suppress(BadFile):
                self._rank(spelling, category, written)
            yield 1

    def _count(self, session: AnySession) -> None:
        game, losers = session.match.rules.name, session.losers()
        people = {seat: self._career(name) for seat, name in enumerate(session.names) if not session.bots[seat]}
        self.grumbliest = self.grumbliest or [career.name for seat, career in people.items() if seat in losers]
        for seat, career in people.items():
            career.games[game] += 1
            career.wins[game] += seat not in losers
            if isinstance(session, GrubleSession):
                self._count_words(session, seat, career)
            else:
                career.golems[session.state.players[seat].golem] += 1
                career.golem_wins[session.state.players[seat].golem] += seat not in losers

    def _career(self, name: str) -> Career:
        return self._careers.setdefault(caseless(name), Career(name))

    def _count_words(self, session: GrubleSession, seat: int, career: Career) -> None:
        state = session.state
        spelling = Spelling(state.components.language, state.components.alphabet)
        career.mascot = state.mascot(seat)
        career.best_score = max(career.best_score or 0, totals(state)[seat])
        for box, groups in zip(BOXES, state.judgements, strict=True):
            if standing_in(groups, seat) is Standing.ALONE and (word := state.answer(seat, box).strip()):
                self._lone_words[spelling, state.categories[box.column - 1]].append((career, word))

    @staticmethod
    def _rank(spelling: Spelling, category: str, written: Sequence[tuple[Career, str]]) -> None:
        """Only listed words count, so that a slip of the finger is no rarity."""
        words = word_list(spelling, category)
        for career, word in written:
            for entry in words.find(word)[:1] if words else ():
                # Ungraded words are often rare, but some are only unfit for children.
                rare = RareWord(entry.commonness or 2, -len(word), word)
                if all(caseless(other.word) != caseless(word) for other in career.rarest):
                    career.rarest = sorted([*career.rarest, rare])[:_RAREST]
