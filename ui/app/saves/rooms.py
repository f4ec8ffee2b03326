"""What this device keeps of each room: its key, votes and log, and the way back to it from My games.

A value goes to the storage at once, and to the database with the next `flush`. Both count their writes, and a room
opens on whichever went further, so a killed browser's older storage can't take back a vote that was flushed.
"""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress

from engine import Game
from ui.app.saves.kinds import InRoom
from ui.app.saves.library import Library
from ui.app.saves.note import SOLO_ID_LENGTH, Note
from ui.app.saves.places import Database, Storage, StorageFailed

WAY_BACK = "room-of:"  # and a game's id: the address that "Continue" opens instead of a table on this device
ON_BIG_SCREEN, WRITES = "on-big-screen", "writes"


class Rooms:
    def __init__(self, storage: Storage, database: Database, library: Library) -> None:
        self.storage, self.database, self.library = storage, database, library

    async def open(self, name: str, address: str) -> "RoomStore":
        """`name` stands for the room without giving its secret away, and `address` is the fragment that opens it."""
        room = RoomStore(self, name[:SOLO_ID_LENGTH], address)
        with suppress(StorageFailed):
            filed = dict(map(json.loads, await self.database.values(room.prefix)))
            room.take_in({key.removeprefix(room.prefix): value for key, value in filed.items()})
        return room

    def way_back(self, game_id: str) -> str | None:
        """The address of the room in which this game is still being played."""
        return self.storage.get(WAY_BACK + game_id)

    def on_big_screen(self) -> str | None:
        """The address of the newest room that this browser was showing, in its lobby or in a game."""
        for room in sorted(self._names(), key=self._since, reverse=True):
            if shown := self.storage.get(f"room:{room}:{ON_BIG_SCREEN}"):
                games = (self.storage.get(key) for key in self.storage.names() if key.startswith(WAY_BACK + room))
                if address := next(games, None) if shown == "yes" else shown:  # the last release wrote "yes"
                    return address
        return None

    async def clear_expired(self, before: float, but: str = "") -> None:
        """Of rooms made `before` then, keeps only when each was, so that its link can say that it has expired."""
        expired = {room for room in self._names() - {but} if self._since(room) <= before}
        for key in self.storage.names():
            room = key.removeprefix(WAY_BACK).removeprefix("room:")[:SOLO_ID_LENGTH]
            if key.startswith((WAY_BACK, "room:")) and room in expired and not key.endswith(":born"):
                self.storage.remove(key)
        with suppress(StorageFailed):
            filed = dict(map(json.loads, await self.database.values("room:")))
            old = (key for key in filed if (room := key.split(":")[1]) != but and _since(filed.get, room) <= before)
            await self.database.write(dict.fromkeys(old))

    def _names(self) -> set[str]:
        return {key.split(":")[1] for key in self.storage.names() if key.startswith("room:")}

    def _since(self, room: str) -> int:
        return _since(self.storage.get, room)


def _number(text: str | None) -> int:
    return int(text) if text and text.isdecimal() and len(text) < 12 else 0


def _since(get: Callable[[str], str | None], room: str) -> int:
    return _number(get(f"room:{room}:born") or get(f"room:{room}:visit"))


class RoomStore:
    """One room's values. What the storage refuses is held in memory, and tried again with every write or `flush`."""

    def __init__(self, rooms: Rooms, name: str, address: str) -> None:
        self._rooms, self._storage = rooms, rooms.storage
        self.name, self.address, self.prefix = name, address, f"room:{name}:"
        self._unsaved: dict[str, str] = {}
        self._unfiled: dict[str, str] = {}
        self._filing = asyncio.Lock()

    @property
    def stored(self) -> bool:
        """Whether a refresh would find all that was written. While it is not so, this peer must not vote."""
        return not self._unsaved

    def get(self, key: str) -> str | None:
        return self._unsaved[key] if key in self._unsaved else self._storage.get(self.prefix + key)

    def __setitem__(self, key: str, value: str) -> None:
        self._write({key: value, WRITES: str(_number(self.get(WRITES)) + 1)})

    def drop(self, key: str) -> None:
        self._unsaved.pop(key, None)
        self._unfiled[key] = ""
        self._storage.remove(self.prefix + key)

    def take_in(self, filed: dict[str, str]) -> None:
        """Brings whichever place is behind level with the other."""
        if _number(filed.get(WRITES)) > _number(self.get(WRITES)):
            self._write(filed)
        else:
            keys = (key.removeprefix(self.prefix) for key in self._storage.names() if key.startswith(self.prefix))
            self._unfiled = {key: value for key in keys if (value := self.get(key) or "") != filed.get(key)}

    async def flush(self) -> None:
        """Once this returns, what was written outlasts a killed browser, if there is a database."""
        async with self._filing:
            self._write({})
            values, self._unfiled = {self.prefix + key: value for key, value in self._unfiled.items()}, {}
            try:
                if values:
                    await self._rooms.database.write({key: json.dumps([key, value]) for key, value in values.items()})
            except StorageFailed:
                self._unfiled = {key.removeprefix(self.prefix): value for key, value in values.items()} | self._unfiled

    def game_id(self, number: int) -> str:
        return f"{self.name}{number:02x}"

    def keep(self, number: int, game: Game, note: Note) -> None:
        """Puts a game among my games. While its kind is `InRoom(live=True)`, continuing it leads back here.

        Raises `StorageFailed`.
        """
        game_id = self.game_id(number)
        if self._rooms.library.is_claimed(game_id):  # it has since been opened as a game on this device
            return
        self._rooms.library.save(game_id, game, note)
        if isinstance(note.kind, InRoom) and note.kind.live:
            self._storage.set(WAY_BACK + game_id, self.address)
        else:
            self._storage.remove(WAY_BACK + game_id)

    def _write(self, values: dict[str, str]) -> None:
        self._unfiled |= values
        self._unsaved |= values
        with suppress(StorageFailed):
            for key in sorted(self._unsaved, key=WRITES.__eq__):  # the count goes last, so it never claims too much
                self._storage.set(self.prefix + key, self._unsaved[key])
                del self._unsaved[key]
