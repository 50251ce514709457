"""From the table that set-up describes to a game of GrumbleStone."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.engine.grumblestone.state import HEAD_STARTS
from game.session.grumblestone.session import GrumbleStoneSession
from game.session.session import new_match
from game.storage.grumblestone import GiantChoices, GrumbleStoneChoices
from game.storage.saves import Saves


def seat_grumblestone(
    table: GrumbleStoneChoices,
    components: Mapping[str, Any],
    names: Sequence[str],
    starters: Sequence[int],
    saves: Saves,
) -> GrumbleStoneSession:
    options: dict[str, Any] = {"landslide": table.landslide_round if table.landslide else None}
    if table.head_start:
        options["head_start"] = HEAD_STARTS[len(names)]
    if extra_hearts := {chair.golem: chair.extra_hearts for chair in table.chairs if chair.extra_hearts}:
        options["extra_hearts"] = extra_hearts
    return _seated(table, options, without_giants(components), names, starters, saves)


def seat_against(
    giant: str,
    table: GiantChoices,
    components: Mapping[str, Any],
    names: Sequence[str],
    starters: Sequence[int],
    saves: Saves,
) -> GrumbleStoneSession:
    session = _seated(table, {"giant": giant}, components, names, starters, saves)
    session.enter_for_stars()
    return session


def without_giants(components: Mapping[str, Any]) -> dict[str, Any]:
    """As the record of a published game holds a set, so that a version with no giants opens it too."""
    return {key: part for key, part in components.items() if key != "giants"}


def _seated(
    table: GrumbleStoneChoices | GiantChoices,
    options: Mapping[str, Any],
    components: Mapping[str, Any],
    names: Sequence[str],
    starters: Sequence[int],
    saves: Saves,
) -> GrumbleStoneSession:
    seats = [
        {"name": name, "golem": chair.golem} | ({"bot": chair.bot} if chair.bot else {})
        for name, chair in zip(names, table.chairs, strict=True)
    ]
    session = GrumbleStoneSession(new_match("grumblestone", seats, starters, options, components), saves)
    session.notes.hints = table.hints
    session.notes.tutored = tuple(chair.golem for chair in table.chairs if chair.tutor)
    return session
