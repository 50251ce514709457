"""The drawings of mats and tiles."""
