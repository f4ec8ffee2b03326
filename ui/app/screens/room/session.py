"""One tab's stay in a room, with no DOM: the room's latest view, the game to show, and its copy among my games."""

from collections.abc import Callable
from contextlib import suppress

from engine.game import Game, Invalid
from engine.room import Room
from ui.app.screens.room.store import ON_BIG_SCREEN, RoomStore
from ui.app.screens.room.table import RoomTable

KEEP_EVERY = 3.0  # seconds between copies to my games; the room's own log is stored at every move
CEREMONY_SECONDS = 15.0  # the least for which a big screen shows the final scores


class Session:
    def __init__(self, room: Room, store: RoomStore, step: Callable[[], None]) -> None:
        """`step` sends what the room has to send."""
        self.room, self.store, self._step = room, store, step
        self.view = self._updated = room.view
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
        before, view = self._updated, self.room.view
        self.view = self._updated = view
        if view.is_screen != bool(self.store.get(ON_BIG_SCREEN)):
            self.store[ON_BIG_SCREEN] = "yes" * view.is_screen
        if view.is_screen != before.is_screen or not self._table_stays():
            self.keep()
            self.table = self._new_table()
        if view.is_screen and view.in_lobby and not self.table:
            self.room.showing(len(view.games) + 1, 0)
        if self.table:
            self.table.follow(now)
            if self.table.game.over or view.ended or now - self._kept_at >= KEEP_EVERY:
                self._kept_at = now
                self.keep()

    def _table_stays(self) -> bool:
        """A game that has ended stays up until its viewer asks for the next, or the next begins."""
        view, table = self.view, self.table
        if not (table and view.game and table.number == view.game.number):
            return False
        if table.mine != list(view.game.my_seats):  # a seat has moved here
            return False
        seen_enough = view.is_screen and table.watched and table.idle_for >= CEREMONY_SECONDS
        return not (view.in_lobby and (table.rematch_wanted or seen_enough))

    def _new_table(self) -> RoomTable | None:
        view, game, table = self.view, self.view.game, None
        # The stored game will do until the room is found, unless a big screen may not have got that far.
        stored = view.state == "stranded" or (view.state != "running" and (view.is_screen or not view.screens))
        if game and view.joined and not (view.in_lobby or view.taking_seat) and (view.caught_up or stored):
            shown = 0 if self._games_seen == game.number - 1 else None
            table = RoomTable(self, game, self.store.game_id(game.number), shown)
        if view.caught_up:
            self._games_seen = len(view.games)
        return table

    def keep(self) -> None:
        view, table = self.view, self.table
        if view.ended == "elsewhere":
            return
        if table:
            live = not (table.game.over or view.ended)
            # The ending is stored at once, and again when it has been seen.
            seen = table.watched if table.game.over else table.shown
            if self._kept != (state := (table.number, len(table.game.entries), seen, live)):
                self._kept = state
                self.store.keep(table.number, table.game, live, shown=table.shown, mine=table.mine)
        elif view.ended and (game := view.game) and not view.in_lobby and self._kept != game.number:
            self._kept = game.number
            self.store.keep(game.number, Game(game.setup, game.entries), live=False, mine=list(game.my_seats))
