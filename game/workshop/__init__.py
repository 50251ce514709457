"""Sets as they are being made, and the trial that tests one. It draws nothing."""
