"""The track maker."""
