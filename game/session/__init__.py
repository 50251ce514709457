"""Games at the table: the match, the clock and saving. Nothing here draws."""
