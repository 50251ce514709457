"""Players that the box does not offer, to measure it against."""

from game.bots.grumblestone.arena import Entrant
from game.bots.grumblestone.heuristic import HeuristicWeights
from game.bots.grumblestone.styles import STYLES, PlayStyle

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
