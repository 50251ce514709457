"""The parts of the table that every phase shows."""
