"""Who sits down, in any game: a tutorial's two, and the grumbliest, who starts."""

from collections.abc import Sequence

from game.engine import Match
from game.engine.decoding import caseless
from game.session.registry import session_for
from game.session.session import AnySession, distinct
from game.storage.files import BadFile
from game.storage.paths import assets
from game.storage.records import read_match
from game.storage.saves import Saves

_GAMES_REMEMBERED = 20


def seat_tutorial(name: str, names: Sequence[str], saves: Saves) -> AnySession:
    """The start of a record in `assets/tutorials`, with the rest of it as the script. It may have one seat."""
    whole = read_match(assets() / "tutorials" / f"{name}.json")
    record = whole.to_record()
    seats = [{**seat, "name": name} for seat, name in zip(record["seats"], names, strict=False)]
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
        if not session.notes.guest:
            losers.append({caseless(session.names[seat]) for seat in session.grumbliest()})
    return losers


def grumbliest(names: Sequence[str], losers: Sequence[set[str]]) -> list[int]:
    """The chairs of those who lost most recently, or none if nobody here is known to have lost."""
    for lost in losers:
        if chairs := [chair for chair, name in enumerate(distinct(names)) if caseless(name) in lost]:
            return chairs
    return []
