"""The room protocol, with no input, output or clock of its own. See `docs/rooms.md`."""

from engine.room.chat import Remark
from engine.room.letters import Send
from engine.room.lobby import Chair, Lobby, Options
from engine.room.notebook import Shelf
from engine.room.room import Room

__all__ = ["Chair", "Lobby", "Options", "Remark", "Room", "Send", "Shelf"]
