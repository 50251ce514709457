"""The screens by name."""

from collections.abc import Callable

from tools.visitor import Visitor

Screen = Callable[[Visitor], object]
SCREENS: dict[str, Screen] = {}


def screen(reach: Screen) -> Screen:
    SCREENS[reach.__name__.replace("_", "-")] = reach
    return reach
