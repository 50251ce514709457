"""Gruble at the table: who writes when, and their clocks."""

import math
from collections.abc import Sequence

from game.engine import Match
from game.engine.gruble.events import Event
from game.engine.gruble.moves import Finish, Move
from game.engine.gruble.state import Phase, State
from game.engine.protocol import Step
from game.session.session import Session
from game.storage.saves import Saves

_TIME_LEFT = "time_left"


class GrubleSession(Session[State, Move, Event]):
    """Writing goes in shifts: the paper seats with the first keyboard seat, then each other keyboard seat alone."""

    def __init__(self, match: Match[State, Move, Event], saves: Saves, game_id: str | None = None) -> None:
        super().__init__(match, saves, game_id)
        self.running = False
        """Every shift starts paused, and so does a game that is continued."""
        saved = self._notes.get(_TIME_LEFT)
        saved = saved if isinstance(saved, list) and len(saved) == len(self.names) else [None] * len(self.names)
        self.time_left = [_within(left, self.state.seconds_for(seat)) for seat, left in enumerate(saved)]

    @property
    def shift(self) -> list[int]:
        """The seats that write while the clock runs."""
        state = self.state
        if state.phase is not Phase.WRITE:
            return []
        keyboards = [number for number, seat in enumerate(state.seats) if not seat.paper]
        first = [seat for seat in state.writing if state.seats[seat].paper or seat in keyboards[:1]]
        return first or state.writing[:1]

    @property
    def typist(self) -> int | None:
        return next((seat for seat in self.shift if not self.state.seats[seat].paper), None)

    @property
    def on_paper(self) -> list[int]:
        return [seat for seat in self.shift if self.state.seats[seat].paper]

    @property
    def has_begun(self) -> bool:
        """Whether this shift was paused, rather than not yet started."""
        state = self.state
        return any(self.time_left[seat] != state.seconds_for(seat) or any(state.sheets[seat]) for seat in self.shift)

    def resume(self) -> None:
        self.running = bool(self.shift)

    def pause(self) -> None:
        if self.running:
            self.running = False
            self.save()

    def play(self, move: Move) -> Sequence[Step[State, Move, Event]]:
        before = set(self.shift)
        steps = super().play(move)
        self.running &= not before.isdisjoint(self.shift)
        return steps

    def tick(self, seconds: float) -> list[int]:
        """Lets time pass. Returns the seats whose time ran out."""
        if not self.running:
            return []
        new_second, timed_out = False, []
        for seat in self.shift:
            if (before := self.time_left[seat]) is not None:
                self.time_left[seat] = left = max(0.0, before - seconds)
                new_second |= math.ceil(left) != math.ceil(before)
                if not left:
                    timed_out.append(seat)
        for seat in timed_out:
            self.play(Finish(seat))
        if new_second:
            self.save()
        return timed_out

    def save(self) -> None:
        self._notes[_TIME_LEFT] = [None if left is None else round(left, 2) for left in self.time_left]
        super().save()


def _within(saved: object, allowed: int | None) -> float | None:
    if allowed is not None and isinstance(saved, int | float) and not isinstance(saved, bool) and 0 <= saved <= allowed:
        return saved
    return allowed
