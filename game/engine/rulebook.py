"""Reads a game's moves, and hands each to the rule that plays it."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, Protocol, TypeVar

from game.engine.decoding import Mistake, decode
from game.engine.errors import IllegalMove, RefusalReason
from game.engine.phrase import Phrase
from game.engine.protocol import E, M


class _Phased(Protocol):
    @property
    def phase(self) -> str: ...


S = TypeVar("S", bound=_Phased)


class Rulebook(Generic[S, M, E]):
    def __init__(
        self, rules: Mapping[type[M], tuple[tuple[str, ...], Callable[[S, Any, list[tuple[E, S]]], S]]]
    ) -> None:
        """For each move: the phases that allow it, and its rule.

        A rule returns the next state. It appends each event to the log, along with the state that the event leaves.
        """
        self._rules = rules
        self._kinds = {kind.__struct_config__.tag: kind for kind in rules}

    def read_move(self, data: object) -> M:
        if not isinstance(data, Mapping) or not isinstance(name := data.get("do"), str):
            raise IllegalMove(
                RefusalReason.MALFORMED, {"detail": Phrase('a move is a table of keys, with its name under "do"')}
            )
        if name not in self._kinds:
            raise IllegalMove(RefusalReason.MALFORMED, {"detail": Phrase("unknown move {name!r}", name=name)})
        try:
            return decode(data, self._kinds[name], name)
        except Mistake as mistake:
            raise IllegalMove(RefusalReason.MALFORMED, {"detail": mistake.text}) from None

    def apply(self, state: S, move: M) -> tuple[S, tuple[E, ...]]:
        log: list[tuple[E, S]] = []
        return self._play(state, move, log), tuple([event for event, _ in log])

    def unfold(self, state: S, move: M) -> list[tuple[E, S]]:
        """The move in slow motion: each of its events, and the state as that event leaves it."""
        log: list[tuple[E, S]] = []
        self._play(state, move, log)
        return log

    def _play(self, state: S, move: M, log: list[tuple[E, S]]) -> S:
        phases, rule = self._rules[type(move)]
        if state.phase not in phases:
            raise IllegalMove(RefusalReason.WRONG_PHASE, {"move": move.name, "phase": state.phase})
        return rule(state, move, log)
