"""Where the phones have their say in the judging: objections, votes and words to look up. None of it is saved."""

import threading
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from game.phones.seats import Refused


class Hearing(NamedTuple):
    """The box that is face up on the big screen."""

    box: int
    title: str
    answers: Mapping[int, tuple[str, str]]
    """Those that can be objected to, by seat: who wrote it, and what."""
    look_up: Callable[[str], tuple[bool | None, str]] | None
    """Whether a word fits, and why. It only reads the word lists, so any thread may call it."""


class Floor:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._hearing: Hearing | None = None
        self._awards: Mapping[int, Sequence[str]] = {}
        self._objection: int | None = None
        self._ballots = 0
        self._disputed: str | None = None
        self._votes: dict[int, bool] = {}
        self._looked_up: dict[int, tuple[bool | None, str]] = {}

    # The table's side.

    def show(self, hearing: Hearing | None, awards: Mapping[int, Sequence[str]]) -> None:
        with self._lock:
            if (hearing and hearing.box) != (self._hearing and self._hearing.box):
                self._objection, self._looked_up = None, {}
            self._hearing, self._awards = hearing, awards

    def take_objection(self) -> int | None:
        """The seat whose answer a phone has objected to, if it is still open to one."""
        with self._lock:
            seat, self._objection = self._objection, None
            return seat if self._hearing and seat in self._hearing.answers else None

    def put_to_the_vote(self, answer: str) -> None:
        with self._lock:
            self._ballots, self._disputed, self._votes = self._ballots + 1, answer, {}

    def close_the_vote(self) -> None:
        with self._lock:
            self._disputed = None

    @property
    def votes(self) -> dict[int, bool]:
        """By seat: whether the answer should count."""
        with self._lock:
            return dict(self._votes)

    # The phones' side. A request names its box or ballot, so that a slow one cannot land on the next.

    def object_to(self, box: int, seat: int) -> None:
        with self._lock:
            if seat not in self._hearing_of(box).answers or self._disputed is not None:
                raise Refused("that answer cannot be objected to now")
            self._objection = seat if self._objection is None else self._objection

    def vote(self, ballot: int, voter: int, *, counts: bool) -> None:
        with self._lock:
            if self._disputed is None or ballot != self._ballots:
                raise Refused("that vote is closed")
            self._votes[voter] = counts

    def look_up(self, box: int, asker: int, word: str) -> None:
        with self._lock:
            if not (look_up := self._hearing_of(box).look_up):
                raise Refused("an open card has no list")
            self._looked_up[asker] = look_up(word)

    def told_to(self, seat: int) -> dict[str, Any]:
        with self._lock:
            told: dict[str, Any] = {"awards": self._awards.get(seat, [])}
            if not (hearing := self._hearing):
                return told
            others = ((writer, *answer) for writer, answer in hearing.answers.items() if writer != seat)
            answers = [{"seat": writer, "names": names, "text": text} for writer, names, text in others]
            told |= {"box": hearing.box, "title": hearing.title, "answers": answers}
            told |= {"mayLookUp": hearing.look_up is not None, "lookedUp": self._looked_up.get(seat)}
            if self._disputed is not None:
                told["ballot"] = {"number": self._ballots, "text": self._disputed, "vote": self._votes.get(seat)}
            return told

    def _hearing_of(self, box: int) -> Hearing:
        if not self._hearing or self._hearing.box != box:
            raise Refused("that box is not on the big screen")
        return self._hearing
