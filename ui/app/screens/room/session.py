"""One tab's stay in a room, with no DOM: the room's latest view, the game to show, and its copy among my games."""

from collections.abc import Callable
from contextlib import suppress

from engine.game import Game, Invalid
from engine.room import Room
from ui.app.screens.room.store import RoomStore
from ui.app.screens.room.table import RoomTable

KEEP_EVERY = 3.0  # seconds between copies to my games; the room's own log is stored at every move


class Session:
    def __init__(self, room: Room, store: RoomStore, step: Callable[[], None]) -> None:
        """`step` sends what the room has to send."""
        self.room, self.store, self._step = room, store, step
        self.view = room.view
        self.table: RoomTable | None = None  # None in the lobby
        self._games_seen: int | None = None  # how many had begun when this tab last stood level with the room
        self._kept: object = None
        self._kept_at = 0.0

    def do(self, verb: Callable[..., object], *arguments: object) -> object:
        result = None
        with suppress(Invalid):  # the room moved on under the button, and the next drawing shows how
            result = verb(*arguments)
        self._step()
        self.view = self.room.view
        return result

    def update(self, now: float) -> None:
        view = self.view = self.room.view
        game, table = view.game, self.table
        if not (table and game and table.number == game.number and not (table.rematch_wanted and view.in_lobby)):
            self.keep()
            joined = view.seat is not None or bool(self.store.get("joined"))
            self.table = None
            if game and joined and not view.in_lobby and (view.caught_up or view.state != "running"):
                shown = 0 if self._games_seen == game.number - 1 else None
                self.table = RoomTable(self, game, self.store.game_id(game.number), shown)
            if view.caught_up:
                self._games_seen = len(view.games)
        if self.table:
            self.table.follow()
            if self.table.game.over or now - self._kept_at >= KEEP_EVERY:
                self._kept_at = now
                self.keep()

    def keep(self) -> None:
        view, table = self.view, self.table
        if view.ended == "elsewhere":
            return
        if table:
            live = not (table.game.over or view.ended)
            if self._kept != (state := (table.number, len(table.game.entries), live)):
                self._kept = state
                self.store.keep(table.number, table.game, live)
        elif view.ended and view.game and not view.in_lobby:
            self.store.keep(view.game.number, Game(view.game.setup, view.game.entries), live=False)
