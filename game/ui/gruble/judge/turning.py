"""The reveal of one box in time: the cards turn one by one, and then the points land."""

from typing import NamedTuple

from game.engine.gruble.scoring import Standing, group_of
from game.engine.gruble.verdict import Verdict
from game.ui.gruble.table import GrubleCue, GrubleTable, Reveal
from game.ui.kit.timeline import Beat, between

_LEAD_IN = 0.3
_FLIP = 0.26
_FLIGHT = 0.75


class Moment(NamedTuple):
    turns: dict[int, float]
    """How far each typed answer has turned, from 0 to 1."""
    flight: float
    """How far the points have come on their way to the standings."""

    @property
    def face_up(self) -> list[int]:
        return [seat for seat, turn in self.turns.items() if turn == 1]

    @property
    def is_stamped(self) -> bool:
        return self.flight > 0

    @property
    def has_landed(self) -> bool:
        return self.flight == 1


def moment_of(table: GrubleTable, verdict: Verdict) -> Moment:
    if not table.playing(Reveal):
        return Moment(dict.fromkeys(verdict.typists, 1), 1)
    starts, stamping = _times(verdict)
    now = table.progress * (stamping + _FLIGHT)
    turns = {seat: between(now, start, start + _FLIP) for seat, start in starts.items()}
    return Moment(turns, between(now, stamping, stamping + _FLIGHT))


def reveal(verdict: Verdict) -> tuple[GrubleCue, Beat]:
    starts, stamping = _times(verdict)
    sounds = dict.fromkeys(starts.values(), "card")
    for seat, start in starts.items():
        if any(other in starts and other < seat for other in group_of(verdict.groups, seat)):
            sounds[start + _FLIP + 0.1] = "tile"
    sounds[stamping] = "ding" if any(verdict.standing(seat) is Standing.ALONE for seat in starts) else "stamp"
    seconds = stamping + _FLIGHT
    beat = Beat(seconds, {time / seconds: name for time, name in sounds.items()}, None)
    return GrubleCue(Reveal(), verdict.state), beat


def _times(verdict: Verdict) -> tuple[dict[int, float], float]:
    """When each card starts to turn, and when the points are stamped. A crowd's come quicker, and so does a blank."""
    starts, now = {}, _LEAD_IN
    for seat in verdict.typists:
        starts[seat] = now
        now += (0.7 if len(verdict.typists) <= 4 else 0.52) if verdict.answer(seat).strip() else _FLIP
    return starts, now
