"""One game at the table. In the app only a session plays moves, and it saves each one."""

import hashlib
import secrets
from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, Generic, Self

from game import __version__
from game.engine import IllegalMove, Match
from game.engine.decoding import FORMAT, caseless
from game.engine.match import refusal
from game.engine.protocol import E, Level, M, S, Step
from game.storage.files import cause_of
from game.storage.saves import Saves


def new_match(
    game: str,
    seats: Sequence[Mapping[str, Any]],
    starters: Sequence[int],
    options: Mapping[str, Any],
    components: Mapping[str, Any],
) -> Match[Any, Any, Any]:
    """Lots are drawn among the `starters`, and the others follow round the table."""
    first = secrets.choice(starters)
    # Numbered before the table turns, or two Anns would trade names according to who starts.
    seats = [{**seat, "name": name} for seat, name in zip(seats, _names_of(seats), strict=True)]
    seats = [*seats[first:], *seats[:first]]
    header = {"format": FORMAT, "game": game, "seed": _fresh_seed(), "options": options, "seats": seats}
    return Match.from_record({**header, "components": components, "moves": []})


def distinct(names: Sequence[str]) -> list[str]:
    """Two players may type the same name. The later ones get a number."""
    taken: list[str] = []
    for name in names:
        shown, count = name, 1
        while caseless(shown) in map(caseless, taken):
            count += 1
            shown = f"{name} ({count})"
        taken.append(shown)
    return taken


class Session(Generic[S, M, E]):
    def __init__(self, match: Match[S, M, E], saves: Saves, game_id: str | None = None) -> None:
        """Without an id the game is saved under a new one, so it can never overwrite another."""
        record = match.to_record()
        self.match = match
        self.id = game_id or saves.new_id(match.rules.name)
        self.names = _names_of(record["seats"])
        self.bots: list[Level | None] = [seat.get("bot") for seat in record["seats"]]
        self.save_trouble: str | None = None
        """Why the last save failed. Play goes on regardless."""
        self.script: Sequence[M] = ()
        """In a tutorial, the record that decides chance and the computer's moves. Such a game is not saved."""
        self._is_new = game_id is None
        self._saves = saves
        self._notes: dict[str, Any] = record["app"] if isinstance(record.get("app"), dict) else {}
        self._notes.setdefault("started", _now())

    @property
    def state(self) -> S:
        return self.match.state

    @property
    def is_over(self) -> bool:
        return bool(self.match.summary()["phase"] == "over")

    @property
    def scripted(self) -> M | None:
        """The move that the tutorial has next."""
        played = len(self.match.steps)
        return self.script[played] if played < len(self.script) else None

    def open(self) -> Sequence[Step[S, M, E]]:
        """Brings the game to the table: plays whatever needs no player, and saves."""
        # A finished game that is only looked at keeps its date.
        return [] if self.is_over and not self._is_new else self._play_on([])

    def close(self) -> None:
        """The game leaves the table."""

    def play(self, move: M) -> Sequence[Step[S, M, E]]:
        """Plays the move and any that follow by themselves. Raises `IllegalMove`."""
        return self._play_on([self._advance(move)])

    def refusal(self, move: M) -> IllegalMove | None:
        return refusal(self.match.rules, self.state, move)

    def seat_bot(self, seat: int, level: Level | None) -> None:
        """Hands a seat to the computer, or back to a person."""
        self.bots[seat] = level
        self._change_seat(seat, "bot", level)
        self.open()

    def undo(self) -> None:
        self.match.undo()
        # A move that played itself would only play again, so the move that led to it goes too.
        while self.match.can_undo and self._automatic_move() is not None:
            self.match.undo()
        self.save()

    def rematch(self) -> Self:
        """The same table with a new seed. The grumbliest starts."""
        record, starters = self.match.to_record(), self.losers() or range(len(self.names))
        options = self._rematch_options(record)
        match = new_match(record["game"], record["seats"], starters, options, record["components"])
        return type(self)(match, self._saves)

    def branch(self, moves: int) -> Self:
        """A new game that shares this one's first moves, and has fresh luck from there."""
        record = self.record()
        return type(self)(
            Match.from_record({**record, "seed": _fresh_seed(), "moves": record["moves"][:moves]}), self._saves
        )

    def record(self) -> dict[str, Any]:
        """Without the app's notes, which hold the keys to the phones."""
        return {key: value for key, value in self.match.to_record().items() if key != "app"}

    def losers(self) -> list[int]:
        winners = self.match.summary()["winners"]
        return [seat for seat in range(len(self.names)) if seat not in winners]

    def save(self) -> None:
        if self.script:
            return
        record = self.record()
        stamp = hashlib.blake2b(ascii(record).encode(), digest_size=8).hexdigest()
        if self._saves.stamps(self.id) - {str(self._notes.get("stamp")), stamp}:
            # Another copy of the program has played on in this file, so the game forks.
            self.id = self._saves.new_id(self.match.rules.name)
        notes = {**self._notes, "id": self.id, "played": _now(), "version": __version__, "stamp": stamp}
        try:
            self._saves.write(self.id, {**record, "app": notes}, finished=self.is_over)
            self._notes.update(notes)
            self.save_trouble = None
        except OSError as error:
            self.save_trouble = cause_of(error)

    def _change_seat(self, seat: int, key: str, value: object) -> None:
        """With None, the key is taken out."""
        record = self.match.to_record()
        record["seats"][seat].pop(key, None)
        if value is not None:
            record["seats"][seat][key] = value
        self.match = Match.from_record(record)

    def _advance(self, move: M) -> Step[S, M, E]:
        scripted = self.scripted
        return self.match.advance(scripted if scripted and self.match.rules.is_chance(move) else move)

    def _automatic_move(self) -> M | None:
        return None

    def _rematch_options(self, record: Mapping[str, Any]) -> dict[str, Any]:
        return dict(record.get("options", {}))

    def _play_on(self, steps: list[Step[S, M, E]]) -> Sequence[Step[S, M, E]]:
        while (move := self._automatic_move()) is not None:
            steps.append(self._advance(move))
        self.save()
        return steps


def _names_of(seats: Sequence[Mapping[str, Any]]) -> list[str]:
    return distinct([seat["name"].strip() or f"#{number}" for number, seat in enumerate(seats, 1)])


def _fresh_seed() -> int:
    """Below 2**53, so that any JSON reader keeps it exact."""
    return secrets.randbits(52)


def _now() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")
