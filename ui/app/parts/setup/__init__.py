"""Choosing what to play, on the set-up screen and in a lobby."""
