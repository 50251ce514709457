"""What a choice against a giant would leave, as the engine plays it out."""
