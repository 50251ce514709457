"""Scenes, drawing, widgets and input. Nothing here knows a game."""
