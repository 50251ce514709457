"""The ways in to the giants, which are our own expansion: the climb, today's giant, and any giant."""
