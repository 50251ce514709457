"""Measuring, fitting and editing text."""
