"""People's seats that went to the keyboard or the computer during a game. A rematch gives them back."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.engine.gruble.state import Seat, State
from game.language import _
from game.storage.gruble import WritingWay

Ways = list[WritingWay | None]
"""How each seat writes. None is the computer."""


def ways_in(state: State) -> Ways:
    return [_way(seat) for seat in state.seats]


def moved(state: State, first: Ways) -> dict[int, WritingWay]:
    """Each with the way that it had at first."""
    pairs = enumerate(zip(first, ways_in(state), strict=False))
    return {seat: was for seat, (was, now) in pairs if was and was != now}


def given_back(seats: Sequence[Mapping[str, Any]], ways: Mapping[int, WritingWay]) -> list[Mapping[str, Any]]:
    """The seats of a record, with these ways of writing."""
    return [_with_way(seat, ways[number]) if number in ways else seat for number, seat in enumerate(seats)]


def seat_change_text(name: str, seat: Seat) -> str:
    text = _("The computer took over from {name}.") if seat.bot else _("{name} moved to the keyboard.")
    return text.format(name=name)


def _way(seat: Seat) -> WritingWay | None:
    return None if seat.bot else "paper" if seat.paper else "phone" if seat.phone else "keyboard"


def _with_way(seat: Mapping[str, Any], way: WritingWay) -> dict[str, Any]:
    plain = {key: value for key, value in seat.items() if key not in ("bot", "paper", "phone")}
    return plain if way == "keyboard" else {**plain, way: True}
