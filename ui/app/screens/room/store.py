"""A room's part of the browser's storage, and the records that it leaves among my games."""

from collections.abc import Callable
from typing import Any

from engine.game import Game
from engine.room.limits import LIFETIME
from ui.app.saves.library import Library
from ui.app.saves.stores import Storage, StorageFailed
from ui.net.invite import PREFIX, name_for

WAY_BACK = "room-of:"  # and a game's id: the address that "Continue" opens instead of a table on this device
ON_BIG_SCREEN = "on-big-screen"
NAME_LENGTH = 12


class RoomStore:
    """If storage is full or blocked, the room goes on from memory."""

    def __init__(self, library: Library, secret: str, on_failure: Callable[[StorageFailed], None]) -> None:
        self._library, self._storage, self._on_failure = library, library.storage, on_failure
        self._secret, self.name = secret, name_for(secret, "shelf")[:NAME_LENGTH]
        self._unsaved: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self._unsaved[key] if key in self._unsaved else self._storage.get(f"room:{self.name}:{key}")

    def __setitem__(self, key: str, value: str) -> None:
        try:
            self._storage.set(f"room:{self.name}:{key}", value)
            self._unsaved.pop(key, None)
        except StorageFailed as error:
            self._unsaved[key] = value
            self._on_failure(error)

    def game_id(self, number: int) -> str:
        return f"{self.name}{number:02x}"

    def keep(self, number: int, game: Game, live: bool, **note: Any) -> None:
        """Puts a game among my games. While it is `live`, continuing it leads back here."""
        game_id = self.game_id(number)
        if self._storage.get(f"tab:{game_id}") is not None:  # it has since been opened as a game on this device
            return
        try:
            self._library.save(game_id, game, **note)
            if live:
                self._storage.set(WAY_BACK + game_id, PREFIX + self._secret)
            else:
                self._storage.remove(WAY_BACK + game_id)
        except StorageFailed as error:
            self._on_failure(error)


def unfinished_on_big_screen(storage: Storage) -> str | None:
    """The address of a room whose game this browser was showing when it was closed."""
    for name in storage.names():
        room = name.removeprefix(WAY_BACK)[:NAME_LENGTH]
        if name.startswith(WAY_BACK) and storage.get(f"room:{room}:{ON_BIG_SCREEN}"):
            return storage.get(name)
    return None


def clear_expired(storage: Storage, now: float, but: str = "") -> None:
    """Keeps only when each was made, so that its link can still say that it has expired."""
    names = storage.names()
    for room in {name.split(":")[1] for name in names if name.startswith("room:")} - {but}:
        since = storage.get(f"room:{room}:born") or storage.get(f"room:{room}:visit") or "0"
        if not (since.isdecimal() and len(since) < 12) or now - int(since) >= LIFETIME:
            for name in names:
                if name.startswith((f"room:{room}:", WAY_BACK + room)) and not name.endswith(":born"):
                    storage.remove(name)
