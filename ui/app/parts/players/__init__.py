"""How a player is shown."""
