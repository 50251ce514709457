"""The hall of fame, worked out from the finished games' records and kept nowhere else."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from game.engine.decoding import caseless
from game.session.registry import SESSIONS, session_for
from game.session.session import AnySession
from game.storage.files import BadFile
from game.storage.records import read_match
from game.storage.saves import Saves


@dataclass
class Career:
    name: str
    games: Counter[str] = field(default_factory=Counter)
    """By the game's name. So are the wins."""
    wins: Counter[str] = field(default_factory=Counter)


class Hall:
    """The computer's seats have no place in it, nor has a record that was opened from a file."""

    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self._careers: dict[str, Career] = {}
        self.honours = {game: kind().honours() for game, kind in SESSIONS.items()}
        self.grumbliest: list[str] = []
        """Who lost most recently."""

    @property
    def careers(self) -> Sequence[Career]:
        return sorted(self._careers.values(), key=lambda c: (-c.wins.total(), c.games.total(), caseless(c.name)))

    def work(self) -> Iterator[float]:
        """Reads a record or a word list at a time, the latest game first. Yields the share of records that is done."""
        # A game that is over stays among the unfinished while its match waits for the next.
        finished, seen = sorted(self._saves.finished() + self._saves.unfinished(), reverse=True), set()
        for number, save in enumerate(finished, 1):
            try:
                session = session_for(read_match(save.path), self._saves)
            except BadFile:
                continue
            # A record that is opened again is saved as a copy, and is still one game.
            game = session.match.seed, len(session.record()["moves"]), *session.names
            if session.is_for_the_hall and game not in seen:
                seen.add(game)
                self._count(session)
            yield number / len(finished)
        for honours in self.honours.values():
            yield from (1 for _ in honours.work())

    def _count(self, session: AnySession) -> None:
        game, losers, grumbliest = session.game, session.losers(), session.grumbliest()
        people = {seat: self._career(name) for seat, name in enumerate(session.names) if not session.bots[seat]}
        self.grumbliest = self.grumbliest or [career.name for seat, career in people.items() if seat in grumbliest]
        for seat, career in people.items():
            career.games[game] += 1
            career.wins[game] += seat not in losers
            self.honours[game].count(career.name, session.state, seat)
            self.honours[game].keep(career.name, session, seat)

    def _career(self, name: str) -> Career:
        return self._careers.setdefault(caseless(name), Career(name))
