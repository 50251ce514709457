"""Each game's screens, in the order of the menu."""

from game.ui.common.shell import GameScreens
from game.ui.gruble.screens import GrubleScreens
from game.ui.grumblestone.screens import GrumbleStoneScreens

SCREENS: tuple[type[GameScreens], ...] = (GrumbleStoneScreens, GrubleScreens)
