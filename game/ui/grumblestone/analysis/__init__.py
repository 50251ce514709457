"""The coach at the table and after the game: hints, the tutor, the graph, and luck and skill."""
