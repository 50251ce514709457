"""How the table is cut up for the judging, and where each answer's card lies."""

from collections.abc import Collection

from game.engine.gruble.scoring import group_of
from game.engine.gruble.state import State
from game.engine.gruble.verdict import Verdict
from game.ui.gruble.layout import TABLE
from game.ui.kit.geometry import REST, Box

STAGE, SIDE = TABLE.across(REST, 300, gap=16)
FACE = STAGE.top(STAGE.h - 4).inset(16, 12)
SHOW, FOOT = FACE.down(REST, 56, gap=8)
GAP = 9

_IN_ONE_COLUMN = 4


def head_cards_and_strip(room: Box) -> list[Box]:
    return room.down(60, REST, 46, gap=9)


def standings_and_map(state: State) -> list[Box]:
    return SIDE.down(REST, 36 * state.size + 24, gap=10)


def card_places(verdict: Verdict, room: Box, face_up: Collection[int]) -> dict[int, Box]:
    """Each card touches the one before it, and equal answers follow each other. Paper seats come last, and stay put."""
    typists, seats = verdict.typists, range(len(verdict.state.seats))

    def leader(seat: int) -> int:
        equals = [other for other in group_of(verdict.groups, seat) if other in face_up and other in typists]
        return min(equals) if seat in equals else seat

    order = sorted(typists, key=leader) + [seat for seat in seats if seat not in typists]
    if len(order) <= _IN_ONE_COLUMN or not typists:
        return dict(zip(order, room.rows(len(order), GAP if len(order) <= 6 else 5), strict=True))
    places: list[Box] = []
    for number, row in enumerate(room.rows((len(order) + 1) // 2, GAP)):
        places += row.columns(min(2, len(order) - len(places)), GAP)[:: -1 if number % 2 else 1]
    return dict(zip(order, places, strict=True))
