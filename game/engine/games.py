"""The games in the box."""

from collections.abc import Mapping
from typing import Any

from game.engine.decoding import Mistake
from game.engine.errors import BadComponents
from game.engine.gruble.game import GRUBLE
from game.engine.grumblestone.game import GRUMBLESTONE
from game.engine.limits import check_size
from game.engine.phrase import Phrase
from game.engine.protocol import Rules

_RULES: tuple[Rules[Any, Any, Any], ...] = (GRUMBLESTONE, GRUBLE)
GAMES = {rules.name: rules for rules in _RULES}


def game_of_set(data: Mapping[str, Any]) -> Rules[Any, Any, Any]:
    """The game that a component set names, or else the one that its keys belong to."""
    try:
        check_size(data)
    except Mistake as mistake:
        raise BadComponents([mistake.text]) from None
    if "game" in data:
        if not isinstance(data["game"], str) or data["game"] not in GAMES:
            *some, last = GAMES
            choice = Phrase("{some} or {last}", some=", ".join(some), last=last)
            raise BadComponents([Phrase("game: unknown game {game!r}; use {choice}", game=data["game"], choice=choice)])
        return GAMES[data["game"]]
    rules = max(_RULES, key=lambda rules: len(rules.set_keys & data.keys()))
    if not rules.set_keys & data.keys():
        raise BadComponents([Phrase("not a component set: it has neither golems and tiles nor dice and categories")])
    return rules


def mistakes_in(components: Mapping[str, Any]) -> tuple[str, ...]:
    try:
        game_of_set(components).read_components(components)
    except BadComponents as error:
        return error.mistakes
    return ()
