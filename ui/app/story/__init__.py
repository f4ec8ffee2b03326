"""A game as beats, and how much of it has been shown. No DOM."""
