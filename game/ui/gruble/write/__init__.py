"""Writing on the sheet."""
