"""Setting up a game on this device."""
