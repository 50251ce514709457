"""The window. This is the only package that imports pygame."""

import os

# These are read when pygame is imported or when the display starts.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")
# Or Windows hides the list that an input method offers to choose from.
os.environ.setdefault("SDL_IME_SHOW_UI", "1")
os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "grumblebox")
