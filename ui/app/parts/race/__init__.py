"""A race on screen: the board, the story as it is told, and the question."""
