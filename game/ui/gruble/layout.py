"""How Gruble's table is cut up."""

from game.ui.kit.geometry import REST, Box

TABLE = Box(24, 68, 1240, 646)
_ABOVE, MISSED, PLAYERS = TABLE.down(REST, 26, 88, gap=1)
LEFT, PANEL = _ABOVE.across(660, REST, gap=20)
SHEET = LEFT.down(40, REST, 4)[1]
_FACE = PANEL.top(PANEL.h - 4).inset(14, 12)
HEAD, BODY = _FACE.down(66, REST, gap=6)
