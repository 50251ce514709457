"""Turns Gruble's events into cues."""

from collections.abc import Iterator, Sequence

from game.engine.gruble.events import CategoryAdded, Drew, Event, LetterAdded, Rolled
from game.engine.gruble.state import State
from game.ui.gruble.table import GrubleCue
from game.ui.kit.timeline import Beat

_DEALT = Beat(0.25, {0.7: "stamp"})
_BEATS: dict[type[Event], Beat] = {
    Rolled: Beat(1.0, {0: "die"}),
    LetterAdded: Beat(0.4, {0.7: "stamp"}),
    Drew: Beat(1.2, {0: "card"}),
    CategoryAdded: Beat(0.4, {0.7: "stamp"}),
}


def cues(before: State, events: Sequence[Event]) -> Iterator[tuple[GrubleCue, Beat]]:
    return ((GrubleCue(event, before), _BEATS[type(event)]) for event in events if type(event) in _BEATS)


def dealt(before: State, events: Sequence[Event]) -> Iterator[tuple[GrubleCue, Beat]]:
    """In a quick deal, the letters and the cards only fly to their places."""
    return ((GrubleCue(event, before), _DEALT) for event in events if isinstance(event, LetterAdded | CategoryAdded))
