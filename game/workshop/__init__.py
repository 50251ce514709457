"""Sets as they are being made. It draws nothing."""
