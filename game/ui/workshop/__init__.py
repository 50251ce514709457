"""The workshop: making your own sets, without a text editor."""
