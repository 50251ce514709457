"""Computer golems. A strategy is handed a state, which holds neither the seed nor the order of the bag."""
