"""Where the logo is. The window shows it there before the menu has been loaded."""

ART = "menu/logo"
CENTRE = 640, 92
WIDTH = 700
