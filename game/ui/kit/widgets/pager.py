"""A list that is shown a page at a time."""

import math
from collections.abc import Sequence
from typing import TypeVar

from game.language import _
from game.ui.kit.frame import Frame, Node
from game.ui.kit.geometry import Box
from game.ui.kit.widgets.controls import stepper

T = TypeVar("T")


class Pager:
    def __init__(self, node_id: str = "page") -> None:
        self.page = 0
        self._id = node_id

    def deal(self, ui: Frame, room: Box, items: Sequence[T], places: Sequence[Box]) -> list[tuple[int, T, Box]]:
        """The items on this page, each with its number and its place. `room` takes the wheel, and the stepper."""
        first = self.turn(ui, room, math.ceil(len(items) / len(places))) * len(places)
        return [(first + n, item, place) for n, (item, place) in enumerate(zip(items[first:], places, strict=False))]

    def turn(self, ui: Frame, room: Box, pages: int) -> int:
        """Returns the page to show."""
        page = self.page = max(0, min(self.page, pages - 1))

        def step(by: int) -> None:
            self.page = page + by

        if pages > 1:
            ui.add(Node(f"{self._id}/wheel", room, scroll=step))
            node = Node(self._id, room.foot(44).middle(220), _("Turn the page"))
            text = _("{page} of {pages}").format(page=page + 1, pages=pages)
            stepper(ui, node, text, step, at_ends=(page == 0, page == pages - 1), glyphs=("back", "next"))
        return page
