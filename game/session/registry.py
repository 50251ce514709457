"""Each game's session."""

from typing import Any

from game.engine import Match
from game.session.gruble.session import GrubleSession
from game.session.grumblestone.session import GrumbleStoneSession
from game.session.session import AnySession
from game.storage.saves import Saves

SESSIONS: dict[str, type[AnySession]] = {"grumblestone": GrumbleStoneSession, "gruble": GrubleSession}


def session_for(match: Match[Any, Any, Any], saves: Saves, game_id: str | None = None) -> AnySession:
    return SESSIONS[match.rules.name](match, saves, game_id)
