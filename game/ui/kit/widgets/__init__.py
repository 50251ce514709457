"""The shapes and controls that screens are built from."""
