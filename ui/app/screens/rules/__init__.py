"""Rules: the search, the racer guide, the tangles and how to play."""
