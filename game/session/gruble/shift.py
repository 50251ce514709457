"""Who writes now. Paper and phones write with the first keyboard seat, then each other keyboard seat writes alone.

In spells, the keyboard goes round until everyone's time is used, and paper and phones write with whoever has it.
"""

from collections.abc import Sequence
from typing import NamedTuple

from game.engine.gruble.state import Phase, State


class Shift(NamedTuple):
    seats: list[int]
    typist: int | None
    on_paper: list[int]
    on_phones: list[int]
    is_first: bool
    spell_left: float | None
    """Seconds until the keyboard is handed on, if that comes before the typist's bell."""

    @classmethod
    def of(cls, state: State, first_typist: int | None, time_left: Sequence[float | None]) -> "Shift":
        """Without a `first_typist`, the first keyboard seat is."""
        writing = state.writing if state.phase is Phase.WRITE else []
        keyboards = [number for number, seat in enumerate(state.seats) if seat.on_keyboard]
        keyboards.sort(key=lambda seat: seat != first_typist)
        spell_left, leader = None, keyboards[:1]
        if spell := spell_of(state):
            leader, spell_left = _next_spell(state, spell, [seat for seat in keyboards if seat in writing], time_left)
        first = [seat for seat in writing if seat in leader or seat not in keyboards]
        seats = first or writing[:1]
        typist = next((seat for seat in seats if seat in keyboards), None)
        on_paper = [seat for seat in seats if state.seats[seat].paper]
        on_phones = [seat for seat in seats if state.seats[seat].on_phone]
        is_first = bool(on_paper or on_phones) or (bool(first) and not spell)
        return cls(seats, typist, on_paper, on_phones, is_first, spell_left)


def spell_of(state: State) -> int | None:
    """With no time limit there is nothing to share fairly."""
    return state.options.spell if state.options.seconds else None


def _next_spell(
    state: State, spell: int, typists: Sequence[int], time_left: Sequence[float | None]
) -> tuple[list[int], float | None]:
    """It goes to whoever has had fewest, so the clocks alone tell whose it is, also in a game that is continued."""
    left = {seat: time_left[seat] or 0 for seat in typists}
    used = {seat: (state.seconds_for(seat) or 0) - left[seat] for seat in typists}
    if len(typists) < 2:
        return list(typists), None
    # One whose time is up keeps the keyboard until the bell has been rung.
    typist = min(typists, key=lambda seat: used[seat] // spell if left[seat] else -1)
    in_spell = spell - used[typist] % spell
    return [typist], in_spell if round(left[typist] - in_spell) > 0 else None
