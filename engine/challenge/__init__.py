"""One game, played by friends at different times. See `docs/challenges.md`."""
