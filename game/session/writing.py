"""Gruble's writing: whose shift it is, their clocks, and the phones that they write on."""

import math
from collections.abc import Sequence

from game.engine import Match
from game.engine.gruble.events import Event
from game.engine.gruble.moves import Finish, Move
from game.engine.gruble.state import Phase, State
from game.engine.protocol import Level, Step
from game.phones.desk import SheetStatus
from game.session.phones import Phones
from game.session.session import Session
from game.storage.saves import Saves

GRACE = 2.0
"""Seconds after the bell in which a phone's last words may still arrive."""
LINGER = 10.0
"""Seconds after the game for which phones can still fetch the final score."""

_TIME_LEFT = "time_left"
_FIRST_TYPIST = "first_typist"
_PHONES = "phones"


class WritingSession(Session[State, Move, Event]):
    """Writing goes in shifts: paper and phones with the first keyboard seat, then each other keyboard seat alone."""

    def __init__(self, match: Match[State, Move, Event], saves: Saves, game_id: str | None = None) -> None:
        super().__init__(match, saves, game_id)
        self.running = False
        """Every shift starts paused, and so does a game that is continued."""
        self.phones: Phones | None = None
        saved = self._notes.get(_TIME_LEFT)
        saved = saved if isinstance(saved, list) and len(saved) == len(self.names) else [None] * len(self.names)
        self.time_left = [_within(left, self.state.seconds_for(seat)) for seat, left in enumerate(saved)]
        self._grace: dict[int, float] = {}
        self._unsaved_for = self._over_for = 0.0
        if game_id is None:
            # Whoever passed this record on knows its code.
            self._notes.pop(_PHONES, None)

    @property
    def shift(self) -> list[int]:
        """The seats that write while the clock runs."""
        state = self.state
        if state.phase is not Phase.WRITE:
            return []
        typist = self.first_typist
        first = [seat for seat in state.writing if seat == typist or not state.seats[seat].on_keyboard]
        return first or state.writing[:1]

    @property
    def first_typist(self) -> int | None:
        """A seat that comes over from a phone waits for whoever has the keyboard."""
        keyboards = [number for number, seat in enumerate(self.state.seats) if seat.on_keyboard]
        return min(keyboards, key=lambda seat: seat != self._notes.get(_FIRST_TYPIST), default=None)

    @property
    def typist(self) -> int | None:
        return next((seat for seat in self.shift if self.state.seats[seat].on_keyboard), None)

    @property
    def on_paper(self) -> list[int]:
        return [seat for seat in self.shift if self.state.seats[seat].paper]

    @property
    def on_phones(self) -> list[int]:
        return [seat for seat in self.shift if self.state.seats[seat].on_phone]

    @property
    def has_begun(self) -> bool:
        """Whether this shift was paused, rather than not yet started."""
        state = self.state
        return any(self.time_left[seat] != state.seconds_for(seat) or any(state.sheets[seat]) for seat in self.shift)

    def serve_phones(self, only_host: str | None) -> None:
        """Starts the server, if there are phone seats with words to write or points to follow."""
        needed = self.state.phase is not Phase.JUDGE or _PHONES in self._notes
        if needed and not self.is_over and any(seat.on_phone for seat in self.state.seats):
            self.phones = Phones(self._table(), self._notes.get(_PHONES), only_host)
            self.save()

    def close(self) -> None:
        if self.phones:
            self.phones.stop()
            self.save()
            self.phones = None

    def resume(self) -> None:
        self.running = bool(self.shift)
        self._show_the_phones()

    def pause(self) -> None:
        if self.running:
            self.running = False
            self.save()

    def play(self, move: Move) -> Sequence[Step[State, Move, Event]]:
        before = set(self.shift)
        step = self._advance(move)
        self.running &= not before.isdisjoint(self.shift)
        return self._play_on([step])

    def ring_the_bell(self, seats: Sequence[int]) -> None:
        """Ends their writing early. A phone gets its grace, as at any bell."""
        for seat in seats:
            if self.state.seats[seat].on_phone and self.phones:
                self.time_left[seat] = 0
            else:
                self.play(Finish(seat))

    def tick(self, seconds: float) -> list[int]:
        """Lets time pass. Returns the seats whose time has just run out."""
        timed_out = self._run_the_clocks(seconds) if self.running else []
        if self.phones:
            self._tend_the_phones(self.phones, seconds)
        return timed_out

    @property
    def out_of_reach(self) -> list[int]:
        """The phone seats of this shift that may have words which have not arrived."""
        return [seat for seat in self.on_phones if not (self.phones and self.phones.desk.is_present(seat))]

    def free_seat(self, seat: int) -> None:
        if self.phones:
            self.phones.desk.free(seat)
            self.save()

    def leave_phone(self, seat: int) -> None:
        """The seat goes to the keyboard, with its words and its time."""
        self.save()
        if self.state.seats[seat].phone and seat in self.state.writing:
            if self.typist is not None:
                self._notes[_FIRST_TYPIST] = self.typist
            self._change_seat(seat, "phone", None)
            self.save()
        if not any(other.on_phone for other in self.state.seats):
            self.close()

    def seat_bot(self, seat: int, level: Level | None) -> None:
        if level and seat in self.state.writing:
            self.leave_phone(seat)
            self._change_seat(seat, "paper", None)
        super().seat_bot(seat, level)

    def save(self) -> None:
        """Takes in what the phones have sent, so that their words are never saved without their revisions."""
        if self.phones:
            self._collect(self.phones)
        if self.is_over:
            self._notes.pop(_PHONES, None)
        self._notes[_TIME_LEFT] = [None if left is None else round(left, 2) for left in self.time_left]
        self._unsaved_for = 0
        super().save()

    def _run_the_clocks(self, seconds: float) -> list[int]:
        new_second, timed_out, finished = False, [], []
        for seat in self.shift:
            if (before := self.time_left[seat]) is None:
                continue
            self.time_left[seat] = left = max(0.0, before - seconds)
            new_second |= math.ceil(left) != math.ceil(before)
            waits = self.phones is not None and self.state.seats[seat].on_phone
            if not left and (before or not waits):
                timed_out.append(seat)
            if not left:
                self._grace[seat] = self._grace.get(seat, GRACE * waits) - (seconds - before)
                finished += [seat] * (self._grace[seat] <= 0)
        for seat in finished:
            if self.phones and self.state.seats[seat].on_phone:
                self.phones.desk.shut(seat)
            elif seat in self.state.writing:
                self.play(Finish(seat))
        if new_second or finished:
            self.save()
        return timed_out

    def _tend_the_phones(self, phones: Phones, seconds: float) -> None:
        """Their words are saved once a second. Until then each phone still has its own copy."""
        self._unsaved_for += seconds
        if self._unsaved_for > 1:
            moves, note = phones.collect(self.state)
            if moves or (note != self._notes.get(_PHONES) and not self.is_over):
                self.save()
        self._show_the_phones()
        self._over_for = self._over_for + seconds if self.is_over else 0
        if self._over_for > LINGER:
            self.close()

    def _collect(self, phones: Phones) -> None:
        before = set(self.shift)
        moves, self._notes[_PHONES] = phones.collect(self.state)
        for move in moves:
            self.match.advance(move)
        self.running &= not before.isdisjoint(self.shift)
        self._show_the_phones()

    def _show_the_phones(self) -> None:
        if self.phones:
            self.phones.desk.show(self._table())

    def _table(self) -> SheetStatus:
        begun = self.state.phase is Phase.WRITE and (self.running or self.has_begun or not self.on_phones)
        return SheetStatus(self.state, self.names, tuple(self.time_left), self.running, begun)


def _within(saved: object, allowed: int | None) -> float | None:
    if allowed is not None and isinstance(saved, int | float) and not isinstance(saved, bool) and 0 <= saved <= allowed:
        return saved
    return allowed
