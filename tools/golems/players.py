"""Players that the box does not offer, to measure it against."""

from msgspec.structs import replace

from game.bots.grumblestone.arena import Entrant
from game.bots.grumblestone.heuristic import HeuristicEvaluator, HeuristicWeights
from game.bots.grumblestone.search import Effort, Search
from game.bots.grumblestone.styles import STYLES, GolemBot, PlayStyle
from game.engine.grumblestone.icons import FIRING_ICONS, Icon
from game.engine.grumblestone.mat import Mat
from game.engine.grumblestone.moves import Move, Smash, Strike
from game.engine.grumblestone.state import Phase, State

_NOTHING_ELSE = HeuristicWeights(0.1, 0.1, 0.1, 0.5, perpetuals=1, powers=1, cover=0, tidiness=0.3, spite=0)


def _by(weights: HeuristicWeights) -> Entrant:
    return Entrant("normal", PlayStyle(STYLES["normal"].effort, weights))


ONE_IDEA = {
    "all attack": _by(_NOTHING_ELSE._replace(attack=1.5, harm=1.5)),
    "all shields": _by(_NOTHING_ELSE._replace(shields=1.5)),
    "fill the mat": _by(_NOTHING_ELSE._replace(income=1, perpetuals=0, cover=2, tidiness=2.5, savings=0.9)),
}

EVEN_HANDED = _by(HeuristicWeights())
LEANING = {
    "leans to attack": _by(HeuristicWeights(attack=1.6, harm=1.3, income=0.7, cover=0, tidiness=0.6)),
    "leans to building": _by(HeuristicWeights(attack=0.9, harm=0.8, income=1.3, cover=0.7, tidiness=1.6, powers=6)),
}


class OnlyStrikes(GolemBot):
    favourite: type[Move] = Strike

    def move(self, state: State, seat: int) -> Move:
        if state.phase is not Phase.RUMBLE:
            return super().move(state, seat)
        choices = Search(HeuristicEvaluator(HeuristicWeights()), Effort(), seat).rumble_choices(state)
        return max(choices, key=lambda choice: (isinstance(choice.move, self.favourite), choice.value)).move


class AlwaysSmashes(OnlyStrikes):
    favourite = Smash


class EchoBlind(GolemBot):
    """It sees a blank wherever there is an echo."""

    def move(self, state: State, seat: int) -> Move:
        components = state.components
        tiles = {
            name: tuple(row.replace(Icon.ECHO, Icon.NONE) for row in rows) for name, rows in components.tiles.items()
        }
        # It reads its dice as well as anyone. Only buying and laying are blind.
        players = tuple(replace(player, mat=_without_echoes(player.mat)) for player in state.players)
        blind = replace(state, components=replace(components, tiles=tiles), players=players)
        return super().move(blind if state.phase is Phase.GRUMBLE else state, seat)


def _without_echoes(mat: Mat) -> Mat:
    masks = (0 if icon is Icon.ECHO else mask for icon, mask in zip(FIRING_ICONS, mat.icons, strict=True))
    return Mat(tuple(masks), mat.cover)
