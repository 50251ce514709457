"""What a choice would lead to, as the engine plays it out."""
