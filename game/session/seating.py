"""From the table that set-up describes to a game that can be played."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.engine import Match
from game.engine.decoding import caseless
from game.engine.gruble.components import without_cards
from game.engine.grumblestone.state import HEAD_STARTS
from game.session.gruble import GrubleSession
from game.session.grumblestone import GrumbleStoneSession
from game.session.session import distinct, new_match
from game.storage.files import BadFile
from game.storage.paths import assets
from game.storage.records import read_match
from game.storage.saves import Saves
from game.storage.settings import GrubleChoices, GrumbleStoneChoices, WriterChair, WritingWay

AnySession = GrumbleStoneSession | GrubleSession

_CROWD = 3
_GAMES_REMEMBERED = 20


def session_for(match: Match[Any, Any, Any], saves: Saves, game_id: str | None = None) -> AnySession:
    kind = GrubleSession if match.rules.name == "gruble" else GrumbleStoneSession
    return kind(match, saves, game_id)


def seat_tutorial(name: str, names: Sequence[str], saves: Saves) -> AnySession:
    """The start of a record in `assets/tutorials`, with the rest of it as the script."""
    whole = read_match(assets() / "tutorials" / f"{name}.json")
    record = whole.to_record()
    seats = [{**seat, "name": name} for seat, name in zip(record["seats"], names, strict=True)]
    session = session_for(Match.from_record({**record, "seats": seats, "moves": []}), saves)
    session.script = [step.move for step in whole.steps]
    return session


def recent_losers(saves: Saves) -> list[set[str]]:
    """The names, case-folded, that lost each of the last games. The latest game comes first."""
    losers = []
    for save in saves.finished()[:_GAMES_REMEMBERED]:
        try:
            session = session_for(read_match(save.path), saves)
        except BadFile:
            continue
        losers.append({caseless(session.names[seat]) for seat in session.losers()})
    return losers


def grumbliest(names: Sequence[str], losers: Sequence[set[str]]) -> list[int]:
    """The chairs of those who lost most recently, or none if nobody here is known to have lost."""
    for lost in losers:
        if chairs := [chair for chair, name in enumerate(distinct(names)) if caseless(name) in lost]:
            return chairs
    return []


def way_to_write(table: GrubleChoices, chair: WriterChair) -> WritingWay:
    """With three or more people and no phones, paper is the default, so that nobody waits."""
    people = [other for other in table.chairs if not other.bot]
    crowd: WritingWay = "phone" if any(other.way == "phone" for other in people) else "paper"
    return chair.way or (crowd if len(people) >= _CROWD else "keyboard")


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
    return GrumbleStoneSession(match, saves).allow_hints(table.hints)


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
        seats.append(seat)
    components = without_cards(components, table.left_out)
    options = {"seconds": table.seconds or None}
    return GrubleSession(new_match("gruble", seats, starters, options, components), saves)
