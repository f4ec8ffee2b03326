"""A game on screen: playback, prompts, and the screens from the draft to the final scores."""
