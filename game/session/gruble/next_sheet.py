"""From one sheet of a match to the record of the next."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from game.engine import Match
from game.engine.decoding import plain
from game.engine.gruble.scoring import totals
from game.engine.gruble.series import PlayedSheet
from game.engine.gruble.state import State
from game.session.session import new_match

T = TypeVar("T")


def sheet_after(record: Mapping[str, Any], state: State) -> Match[Any, Any, Any]:
    """The next seat starts, so that nobody is always first at the keyboard."""
    series = record["options"]["match"]
    played = plain(PlayedSheet(state.letters, state.categories, tuple(totals(state))))
    earlier = [{**sheet, "points": _turned(sheet["points"])} for sheet in (*series.get("earlier", ()), played)]
    options = {**record["options"], "match": {**series, "earlier": earlier}}
    seats = [{**seat, "mascot": state.mascot(number)} for number, seat in enumerate(record["seats"])]
    return new_match(record["game"], seats, [1], options, record["components"])


def _turned(by_seat: Sequence[T]) -> list[T]:
    return [*by_seat[1:], by_seat[0]]
