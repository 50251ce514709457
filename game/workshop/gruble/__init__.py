"""A Gruble set as it is being made."""
