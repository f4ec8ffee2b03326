"""The career."""
