"""Playing with friends: the lobby, a room's table, and chat. Solo play imports none of it."""
