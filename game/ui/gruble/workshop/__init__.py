"""The tabs that edit a Gruble set."""
