"""Builds Gruble's word lists in assets/words from the model-written lists in written/ and from open data."""
