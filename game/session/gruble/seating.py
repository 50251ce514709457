"""From the table that set-up describes to a game of Gruble."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.session.gruble.deck import deck_for
from game.session.gruble.session import GrubleSession
from game.session.session import new_match
from game.storage.gruble import GrubleChoices, WriterChair, WritingWay
from game.storage.saves import Saves

_CROWD = 3


def way_to_write(table: GrubleChoices, chair: WriterChair) -> WritingWay:
    """With three or more people and no phones, paper is the default, so that nobody waits."""
    people = [other for other in table.chairs if not other.bot]
    crowd: WritingWay = "phone" if any(other.way == "phone" for other in people) else "paper"
    return chair.way or (crowd if len(people) >= _CROWD else "keyboard")


def seat_gruble(
    table: GrubleChoices, components: Mapping[str, Any], names: Sequence[str], starters: Sequence[int], saves: Saves
) -> GrubleSession:
    seats = []
    for number, (name, chair) in enumerate(zip(names, table.chairs, strict=True)):
        seat: dict[str, Any] = {"name": name, "mascot": number}
        if not chair.bot and (way := way_to_write(table, chair)) != "keyboard":
            seat[way] = True
        if chair.bot:
            seat["bot"] = chair.bot
        elif table.seconds and chair.extra_seconds:
            seat["seconds"] = table.seconds + chair.extra_seconds
        if chair.child and table.spelling_counts and not chair.bot:
            seat["child"] = True
        seats.append(seat)
    components = deck_for(table, components)
    switches = {"spelling_counts": table.spelling_counts, "classroom": table.classroom}
    # Left out when off, so that an older version can open the game.
    options = {"seconds": table.seconds or None} | {name: True for name, is_on in switches.items() if is_on}
    return GrubleSession(new_match("gruble", seats, starters, options, components), saves)
