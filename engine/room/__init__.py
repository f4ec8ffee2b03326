"""The room protocol, with no input, output or clock of its own. See `docs/protocol.md`."""

from engine.room.chat import Remark
from engine.room.letters import Outgoing
from engine.room.lobby import Backing, Chair, Lobby, Options
from engine.room.released import released_games
from engine.room.room import Room
from engine.room.saved import Store
from engine.room.view import BotTask, Person, RoomView, ShownGame

__all__ = [
    "Backing",
    "BotTask",
    "Chair",
    "Lobby",
    "Options",
    "Outgoing",
    "Person",
    "Remark",
    "Room",
    "RoomView",
    "ShownGame",
    "Store",
    "released_games",
]
