"""Building the sheet."""
