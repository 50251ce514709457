"""What moves over the table while a cue plays."""
