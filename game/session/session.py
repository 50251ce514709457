"""One game at the table. In the app only a session plays moves, and it saves each one."""

import secrets
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Generic, Self

import msgspec

from game.engine import IllegalMove, Match
from game.engine.decoding import FORMAT, caseless
from game.engine.match import refusal
from game.engine.protocol import E, Level, M, S, Step
from game.session.autosave import Autosave
from game.session.bot_worker import BotRequest, BotWorker
from game.session.controllers import Computer, Controller, Person, Script
from game.session.honours import Honours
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


class Notes(msgspec.Struct):
    """What a save holds beside the record. A game adds its own fields."""

    guest: bool | None = None
    """It was opened from a file, so it is somebody else's, and counts for nothing here."""


class Session(Generic[S, M, E]):
    """Each game has a subclass, named in `registry.py`."""

    honours: type[Honours] = Honours

    def __init__(self, match: Match[S, M, E], saves: Saves, game_id: str | None = None) -> None:
        record = match.to_record()
        self.match = match
        self.game = match.rules.name
        self.names = _names_of(record["seats"])
        self.bots: list[Level | None] = [seat.get("bot") for seat in record["seats"]]
        self.autosave = Autosave(saves, record, game_id)
        self.notes = self.autosave.notes(Notes)
        self.worker = BotWorker()
        self.script: Sequence[M] = ()
        """In a tutorial, the record that decides chance and the computer's moves. Such a game is not saved."""

    @property
    def state(self) -> S:
        return self.match.state

    @property
    def is_over(self) -> bool:
        return bool(self.match.summary()["phase"] == "over")

    @property
    def is_for_the_hall(self) -> bool:
        return self.is_over and not self.notes.guest

    @property
    def has_sequel(self) -> bool:
        """Whether it is over and the next game of a match has yet to start. It then stays under Continue."""
        return False

    @property
    def scripted(self) -> M | None:
        """The move that the tutorial has next."""
        played = len(self.match.steps)
        return self.script[played] if played < len(self.script) else None

    @property
    def turn(self) -> int | None:
        """The seat that moves while the others watch. None where several act at once, or nobody does."""
        return next(iter(self.match.summary()["to_act"]), None)

    @property
    def bot_to_act(self) -> Level | None:
        return None if (turn := self.turn) is None else self.bots[turn]

    def controller(self, seat: int) -> Controller[M]:
        if not self.bots[seat]:
            return Person()
        return Script(scripted) if (scripted := self.scripted) else Computer(self._think)

    def open(self, worker: BotWorker | None = None, host: str | None = None) -> Sequence[Step[S, M, E]]:
        """Brings the game to the table: plays whatever waits for nobody, and saves. `host` is for phones."""
        self.worker = worker or self.worker
        # A finished game that is only looked at keeps its date.
        return [] if self.is_over and not self.autosave.is_new else self._play_on([])

    def close(self) -> None:
        """The game leaves the table."""
        self.worker.stop()

    def tick(self, seconds: float, *, hold: bool = False) -> Sequence[Step[S, M, E]]:
        """Lets time pass, and plays the turn's next move if its controller has it ready.

        While the table says `hold`, because it is still showing the last move, the computer thinks but does not play.
        """
        moves = () if (turn := self.turn) is None else self.controller(turn).moves(turn)
        return self.play(moves[0]) if moves and not hold else []

    def play(self, move: M) -> Sequence[Step[S, M, E]]:
        """Plays the move and any that follow by themselves. Raises `IllegalMove`."""
        return self._play_on([self._advance(move)])

    def refusal(self, move: M) -> IllegalMove | None:
        return refusal(self.match.rules, self.state, move)

    def seat_bot(self, seat: int, level: Level | None) -> None:
        """Hands a seat to the computer, or back to a person."""
        self.bots[seat] = level
        self._change_seat(seat, "bot", level)
        self._play_on([])

    def undo(self) -> None:
        self.match.undo()
        # A move that played itself would only play again, so the move that led to it goes too.
        while self.match.can_undo and self._forced_move() is not None:
            self.match.undo()
        self.save()

    def rematch(self) -> Self:
        """The same table with a new seed. The grumbliest starts."""
        record, starters = self.match.to_record(), self.grumbliest() or range(len(self.names))
        options = self._rematch_options(record)
        match = new_match(record["game"], self._rematch_seats(record), starters, options, record["components"])
        return type(self)(match, self.autosave.saves)

    def seat_changes(self) -> Sequence[str]:
        """A sentence for each change of seat that a rematch undoes, unless the table says to keep them."""
        return ()

    def keep_seat_changes(self) -> None:
        """For the rematch."""

    def branch(self, moves: int) -> Self:
        """A new game that shares this one's first moves, and has fresh luck from there."""
        record = self.record()
        match = Match.from_record({**record, "seed": _fresh_seed(), "moves": record["moves"][:moves]})
        branch = type(self)(match, self.autosave.saves)
        branch.notes.guest = self.notes.guest
        return branch

    def record(self) -> dict[str, Any]:
        """Without the app's notes, which hold the keys to the phones."""
        return {key: value for key, value in self.match.to_record().items() if key != "app"}

    def losers(self) -> list[int]:
        winners = self.match.summary()["winners"]
        return [seat for seat in range(len(self.names)) if seat not in winners]

    def grumbliest(self) -> list[int]:
        """The seats that this game gives the right to start the next."""
        return self.losers()

    def report(self) -> Iterator[str]:
        """Where the game stands, for the command line."""
        raise NotImplementedError

    def save(self) -> None:
        if not self.script:
            self.autosave.write(self.record(), self.notes, finished=self.is_over and not self.has_sequel)

    def _think(self, seat: int) -> M | None:
        return self._ask(self.bots[seat] or "", self.state, seat)

    def _ask(self, level: str, state: S, seat: int) -> M | None:
        move: M | None = self.worker.answer(BotRequest(self.game, level, self.match.rules.view(state, seat), seat))
        return move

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

    def _forced_move(self) -> M | None:
        """One that leaves no choice, and so plays itself."""
        return None

    def _rematch_seats(self, record: Mapping[str, Any]) -> Sequence[Mapping[str, Any]]:
        return list(record["seats"])

    def _rematch_options(self, record: Mapping[str, Any]) -> dict[str, Any]:
        return dict(record.get("options", {}))

    def _play_on(self, steps: list[Step[S, M, E]]) -> Sequence[Step[S, M, E]]:
        steps += [] if self.match.is_full else self._catch_up()
        self.save()
        return steps

    def _catch_up(self) -> list[Step[S, M, E]]:
        """Plays what nobody watches: forced moves, and all that controllers have ready where several act at once."""
        steps = []
        while (move := self._forced_move()) is not None:
            steps.append(self._advance(move))
        for seat in self.match.summary()["to_act"] if self.turn is None else ():
            while seat in self.match.summary()["to_act"] and (moves := self.controller(seat).moves(seat)):
                steps += map(self._advance, moves)
        return steps


AnySession = Session[Any, Any, Any]


def _names_of(seats: Sequence[Mapping[str, Any]]) -> list[str]:
    return distinct([seat["name"].strip() or f"#{number}" for number, seat in enumerate(seats, 1)])


def _fresh_seed() -> int:
    """Below 2**53, so that any JSON reader keeps it exact."""
    return secrets.randbits(52)
