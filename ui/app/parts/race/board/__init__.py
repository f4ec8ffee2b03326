"""The drawn track and the figures on it."""
