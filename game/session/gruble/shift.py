"""Who writes now. Paper and phones write with the first keyboard seat, then each other keyboard seat writes alone."""

from typing import NamedTuple

from game.engine.gruble.state import Phase, State


class Shift(NamedTuple):
    seats: list[int]
    typist: int | None
    on_paper: list[int]
    on_phones: list[int]
    is_first: bool

    @classmethod
    def of(cls, state: State, first_typist: int | None) -> "Shift":
        """Without a `first_typist`, the first keyboard seat is."""
        writing = state.writing if state.phase is Phase.WRITE else []
        keyboards = [number for number, seat in enumerate(state.seats) if seat.on_keyboard]
        later = set(keyboards) - {min(keyboards, key=lambda seat: seat != first_typist, default=None)}
        first = [seat for seat in writing if seat not in later]
        seats = first or writing[:1]
        typist = next((seat for seat in seats if seat in keyboards), None)
        on_paper = [seat for seat in seats if state.seats[seat].paper]
        return cls(seats, typist, on_paper, [seat for seat in seats if state.seats[seat].on_phone], bool(first))
