"""The main menu, set-up, and the list of games to continue."""
