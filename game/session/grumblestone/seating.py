"""From the table that set-up describes to a game of GrumbleStone."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.engine.grumblestone.state import HEAD_STARTS
from game.session.grumblestone.session import GrumbleStoneSession
from game.session.session import new_match
from game.storage.grumblestone import GrumbleStoneChoices
from game.storage.saves import Saves


def seat_grumblestone(
    table: GrumbleStoneChoices,
    components: Mapping[str, Any],
    names: Sequence[str],
    starters: Sequence[int],
    saves: Saves,
) -> GrumbleStoneSession:
    seats = [
        {"name": name, "golem": chair.golem} | ({"bot": chair.bot} if chair.bot else {})
        for name, chair in zip(names, table.chairs, strict=True)
    ]
    options: dict[str, Any] = {"landslide": table.landslide_round if table.landslide else None}
    if table.head_start:
        options["head_start"] = HEAD_STARTS[len(seats)]
    match = new_match("grumblestone", seats, starters, options, components)
    session = GrumbleStoneSession(match, saves)
    session.notes.hints = table.hints
    return session
