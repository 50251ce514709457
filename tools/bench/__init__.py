"""Measures speed and memory, each beside a peer in the same run: `python3 tools/dev.py bench`."""
