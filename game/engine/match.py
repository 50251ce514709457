"""One game in progress: its record, its chance and its undo."""

from collections.abc import Mapping, Sequence
from typing import Any, Generic

from game.engine.chance import Chance
from game.engine.decoding import FORMAT, Mistake, decode, newer_format, plain
from game.engine.errors import BadComponents, BadRecord, IllegalMove, NewerRecord, RefusalReason
from game.engine.games import GAMES
from game.engine.limits import MOST_MOVES, check_set_up
from game.engine.phrase import Phrase
from game.engine.protocol import E, M, RawRecord, Rules, S, Step


class Match(Generic[S, M, E]):
    """A game of GrumbleStone or Gruble.

    `from_record`, `legal_moves`, `play`, `summary` and `to_record` are public and deal in plain data.
    The other members are internal, and deal in the game's own types.
    """

    def __init__(self, rules: Rules[S, M, E], seed: int, start: S, set_up: dict[str, Any]) -> None:
        self.rules = rules
        self.seed = seed
        # Kept whole, so that `app` and keys from a later version go back out as they came in.
        self._set_up = set_up
        self.state = self._start = start
        self._steps: list[Step[S, M, E]] = []
        self._chance_moves = 0

    @staticmethod
    def from_record(record: Mapping[str, Any]) -> "Match[Any, Any, Any]":
        """Plays a record out, checking every move. `BadRecord` names what is wrong."""
        try:
            raw = _read(record)
            set_up = {key: value for key, value in record.items() if key != "moves"}
            check_set_up(set_up)
            rules, kept = GAMES[raw.game], plain(set_up)
            match = Match(rules, raw.seed, rules.start(raw), kept)
        except Mistake as mistake:
            raise BadRecord(mistake.text) from None
        except BadComponents as mistakes:
            raise BadRecord(Mistake("components", mistakes.text).text) from None
        for number, move in enumerate(raw.moves):
            try:
                match.replay(move)
            except IllegalMove as error:
                raise BadRecord(Mistake(f"moves[{number}]", error.text).text) from None
        return match

    def legal_moves(self) -> list[dict[str, Any]]:
        """The moves that can be played now, with chance left out."""
        return [plain(move) for move in self.rules.legal_moves(self.state)]

    def play(self, move: Mapping[str, Any]) -> None:
        """Plays a move, filling in chance that it leaves out. `IllegalMove` says why not, and changes nothing."""
        self.advance(self.rules.read_move(move))

    def summary(self) -> dict[str, Any]:
        """Where the game stands."""
        return self.rules.summary(self.state)

    def to_record(self) -> dict[str, Any]:
        """A record that `from_record` takes."""
        return {**plain(self._set_up), "moves": plain(self._kept_moves())}

    @property
    def steps(self) -> Sequence[Step[S, M, E]]:
        return self._steps

    @property
    def positions(self) -> list[S]:
        """The state before each move, and the present one."""
        return [self._start, *(step.state for step in self._steps)]

    def view(self, seat: int) -> S:
        return self.rules.view(self.state, seat)

    def replay(self, move: object) -> None:
        """A move from a record, which must hold its own chance."""
        self._apply(self.rules.read_move(move))

    @property
    def is_full(self) -> bool:
        """Whether its record could hold no more moves."""
        return len(self._steps) >= MOST_MOVES and len(self._kept_moves()) >= MOST_MOVES

    def advance(self, move: M) -> Step[S, M, E]:
        if self.is_full:
            raise IllegalMove(RefusalReason.TOO_MANY_MOVES, {"limit": MOST_MOVES})
        if self.rules.is_chance(move):
            move = self.rules.with_chance(self.state, move, Chance(self.seed, self._chance_moves))
        return self._apply(move)

    @property
    def can_undo(self) -> bool:
        return bool(self._steps) and self.rules.can_undo(self._steps[-1])

    def undo(self) -> None:
        """Takes back the last move, if the rules let it be taken back. Chance never is."""
        if self.can_undo:
            self._steps.pop()
            self.state = self._steps[-1].state if self._steps else self._start

    def _kept_moves(self) -> Sequence[M]:
        return self.rules.worth_keeping([step.move for step in self._steps])

    def _apply(self, move: M) -> Step[S, M, E]:
        self.state, events = self.rules.apply(self.state, move)
        step = Step(move, self.state, events)
        self._steps.append(step)
        self._chance_moves += self.rules.is_chance(move)
        return step


def refusal(rules: Rules[S, M, E], state: S, move: M) -> IllegalMove | None:
    """Why the move cannot be played, or None if it can. It tries stand-in chance, so it gives nothing away."""
    try:
        rules.apply(state, rules.with_chance(state, move, Chance(0, 0)))
    except IllegalMove as error:
        return error
    return None


def _read(record: object) -> RawRecord:
    table = decode(record, dict[str, Any], "the record")
    # The format comes first: nothing else can be trusted in a record from a later version.
    if "format" in table and (version := decode(table["format"], int, "format")) != FORMAT:
        if version > FORMAT:
            raise NewerRecord(newer_format(version))
        raise Mistake(
            "",
            Phrase("format {version} does not exist; this version reads format {ours}", version=version, ours=FORMAT),
        )
    raw = decode(table, RawRecord)
    if len(raw.moves) > MOST_MOVES:
        raise Mistake(
            "moves", Phrase("a game has at most {most:,} moves, not {count:,}", most=MOST_MOVES, count=len(raw.moves))
        )
    if raw.game not in GAMES:
        raise Mistake("game", Phrase("unknown game {game!r}", game=raw.game))
    return raw
