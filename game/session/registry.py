"""Each game's session."""

from collections.abc import Callable
from typing import Any

from game.engine import Match
from game.session.session import AnySession
from game.storage.saves import Saves


def _grumblestone() -> type[AnySession]:
    from game.session.grumblestone.session import GrumbleStoneSession

    return GrumbleStoneSession


def _gruble() -> type[AnySession]:
    from game.session.gruble.session import GrubleSession

    return GrubleSession


SESSIONS: dict[str, Callable[[], type[AnySession]]] = {"grumblestone": _grumblestone, "gruble": _gruble}
"""Each is imported when it is wanted, so the menu waits for none."""


def session_for(match: Match[Any, Any, Any], saves: Saves, game_id: str | None = None) -> AnySession:
    return SESSIONS[match.rules.name]()(match, saves, game_id)


def guest_session(match: Match[Any, Any, Any], saves: Saves) -> AnySession:
    """For a record from outside. It plays in a copy."""
    session = session_for(match, saves)
    session.notes.guest = True
    return session
