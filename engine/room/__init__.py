"""The room protocol, with no input, output or clock of its own. See `docs/protocol.md`."""

from engine.room.chat import ChatRemark
from engine.room.lobby import Backing, Brought, Chair, Lobby, RoomOptions
from engine.room.messages import LANE, Outgoing
from engine.room.released import released_games
from engine.room.room import Room
from engine.room.storage import RoomStorage
from engine.room.view import BotTask, Person, RoomView, ShownGame

__all__ = [
    "LANE",
    "Backing",
    "BotTask",
    "Brought",
    "Chair",
    "ChatRemark",
    "Lobby",
    "Outgoing",
    "Person",
    "Room",
    "RoomOptions",
    "RoomStorage",
    "RoomView",
    "ShownGame",
    "released_games",
]
