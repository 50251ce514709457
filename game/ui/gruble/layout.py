"""How Gruble's table is cut up."""

from game.ui.kit.geometry import REST, Box
from game.ui.kit.prefs import DisplayPrefs
from game.ui.kit.theme import TextStyle

TABLE = Box(24, 68, 1240, 646)
_ABOVE, MISSED, PLAYERS = TABLE.down(REST, 26, 88, gap=1)
LEFT, PANEL = _ABOVE.across(660, REST, gap=20)
SHEET = LEFT.down(40, REST, 4)[1]
_FACE = PANEL.top(PANEL.h - 4).inset(14, 12)
HEAD, BODY = _FACE.down(66, REST, gap=6)


def held_to(prefs: DisplayPrefs, style: TextStyle, largest: float) -> TextStyle:
    """A style that grows only so far, so that short words in a row of boxes do not outgrow the long ones."""
    return style._replace(size=prefs.by_text(style.size, largest) / prefs.text_scale)
