"""From figures and text to pixels."""
