"""Synthesises the sounds in assets/sounds from resonators and filtered noise."""
