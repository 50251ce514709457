"""Sparks and a crown, for the great moments of both games."""

import math

from game.ui.kit.frame import Frame
from game.ui.kit.geometry import Point
from game.ui.kit.timeline import between, ease_out, overshoot

_SPARKS = 12
_CROWNING = 3.0


def sparks(ui: Frame, centre: Point, reach: float, progress: float) -> None:
    if ui.prefs.calm or not 0 < progress < 1:
        return
    for number in range(_SPARKS):
        angle, far = math.tau * (number + 0.3) / _SPARKS, reach * ease_out(progress) * (1 - 0.3 * (number % 2))
        place = centre[0] + far * math.cos(angle), centre[1] + far * math.sin(angle)
        ui.art("props/spark", place, 34 - 12 * (number % 2), opacity=between(progress, 1, 0.6))


def crowning(ui: Frame, centre: Point, size: float) -> None:
    """The crown comes down, when it is first drawn."""
    progress = ui.towards("crowning", 1, _CROWNING, start=0)
    landed = between(progress, 0.1, 0.55)
    sparks(ui, centre, 2 * size, between(progress, 0.45, 1))
    ui.art(
        "icons/crown", (centre[0], centre[1] - size * (1 - overshoot(landed))), size, opacity=between(landed, 0, 0.3)
    )
