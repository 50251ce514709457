"""From the table that set-up describes to a game of Gruble."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.engine.gruble.components import SIZE
from game.session.gruble.deck import deck_for
from game.session.gruble.regulars import pictures
from game.session.gruble.session import GrubleSession
from game.session.session import new_match
from game.storage.gruble import GrubleChoices, WriterChair, WritingWay
from game.storage.saves import Saves

_CROWD = 3
_LONG_TIME = 240


def way_to_write(table: GrubleChoices, chair: WriterChair) -> WritingWay:
    """With three or more people and no phones, paper is the default, so that nobody waits."""
    people = [other for other in table.chairs if not other.bot]
    crowd: WritingWay = "phone" if any(other.way == "phone" for other in people) else "paper"
    return chair.way or (crowd if len(people) >= _CROWD else "keyboard")


def keyboard_is_shared(table: GrubleChoices) -> bool:
    """Against the clock, that is: whoever types later has then had longer to think."""
    typists = [chair for chair in table.chairs if not chair.bot and way_to_write(table, chair) == "keyboard"]
    return len(typists) > 1 and bool(table.seconds)


def spell_for(table: GrubleChoices) -> int:
    return 60 if (table.seconds or 0) >= _LONG_TIME else 30


def seat_gruble(
    table: GrubleChoices, components: Mapping[str, Any], names: Sequence[str], starters: Sequence[int], saves: Saves
) -> GrubleSession:
    seats = []
    for name, chair, picture in zip(names, table.chairs, pictures(table.chairs), strict=True):
        seat: dict[str, Any] = {"name": name, "mascot": picture}
        if not chair.bot and (way := way_to_write(table, chair)) != "keyboard":
            seat[way] = True
        if chair.bot:
            seat["bot"] = chair.bot
        elif table.seconds and chair.extra_seconds:
            seat["seconds"] = table.seconds + chair.extra_seconds
        if chair.child and not chair.bot:
            seat["child"] = True
        if chair.members and not chair.bot:
            seat["members"] = list(chair.members)
        seats.append(seat)
    components = deck_for(table, components)
    return GrubleSession(new_match("gruble", seats, starters, _options(table), components), saves)


def _options(table: GrubleChoices) -> dict[str, Any]:
    ours = {
        "spelling_counts": table.spelling_counts,
        "classroom": table.classroom,
        "size": table.size != SIZE and table.size,
        "spell": table.spells and keyboard_is_shared(table) and spell_for(table),
        "match": table.sheets > 1 and {"sheets": table.sheets},
    }
    # Left out when off, so that an older version can open the game.
    return {"seconds": table.seconds or None} | {name: value for name, value in ours.items() if value}
