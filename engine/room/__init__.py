"""The room protocol, with no input, output or clock of its own. See `docs/rooms.md`."""

from engine.room.chat import Remark
from engine.room.letters import Outgoing
from engine.room.lobby import Chair, Lobby, Options
from engine.room.room import Room
from engine.room.saved import Store
from engine.room.view import BotTask, Person, RoomView, ShownGame

Send = Outgoing
Shelf = Store

__all__ = [
    "BotTask",
    "Chair",
    "Lobby",
    "Options",
    "Outgoing",
    "Person",
    "Remark",
    "Room",
    "RoomView",
    "Send",
    "Shelf",
    "ShownGame",
    "Store",
]
