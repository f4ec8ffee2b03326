"""Keeps a room running in the page: the screen that fits, its copy among my games, and its bots when hosting."""

import asyncio
from random import Random, SystemRandom

from engine.bots import decide
from engine.game import Game
from engine.room import RoomView, ShownGame
from engine.room.limits import LIFETIME
from ui.app.parts.stage.stage import Stage
from ui.app.parts.starting import warn_of_storage
from ui.app.saves.kinds import InRoom
from ui.app.saves.note import Note
from ui.app.saves.places import StorageFailed
from ui.app.saves.rooms import ON_BIG_SCREEN
from ui.app.screens.room.big_screen import BigLobby, BigTable, take_over_the_screen
from ui.app.screens.room.lobby import LobbyScreen
from ui.app.screens.room.panels import Panels
from ui.app.screens.room.player import PlayerTable
from ui.app.screens.room.session import Session
from ui.app.screens.room.table import RoomTable
from ui.app.screens.room.trouble import shut_out
from ui.app.words.catalogue import tr, tr_n

KEEP_EVERY = 3.0  # seconds between copies to my games; the room's own log is stored at every move


class RoomFlow:
    def __init__(self, session: Session) -> None:
        self.session, self.page, self.panels = session, session.page, Panels(session)
        self.table: RoomTable | None = None  # None in the lobby
        self._before = session.view
        self._games_seen: int | None = None  # how many had begun when this tab last stood level with the room
        self._fitting: object = None
        self._drawn: object = None
        self._kept: object = None
        self._kept_at, self._warned = 0.0, False
        self._endings: set[int] = set()  # the games looked at by `_keep_endings`
        self._stepped, self._bot_due = asyncio.Event(), asyncio.Event()

    def start(self) -> None:
        page, connection = self.page, self.session.connection
        connection.on_step, connection.on_fault = self._stepped.set, page.crash
        for work in (connection.run(), self._follow(), self._play_bots()):
            page.on_leave(page.spawn(work, lasting=True).cancel)
        for close in (page.browser.device.leave_full_screen, connection.close, self._keep):
            page.on_leave(close)
        page.browser.device.keep_awake(True)

    async def _follow(self) -> None:
        session = self.session
        while True:
            session.view, session.now = session.room.view, session.connection.clock()
            view, before, self._before = session.view, self._before, session.view
            self._follow_game(view, before)
            self.panels.chat.listen()
            if self._fitting != (fitting := (view.ended, self.table, view.is_screen)):
                self._fitting = fitting
                self._show()
            self._notify(view, before)
            if view.bot_due:
                self._bot_due.set()
            if self._drawn != (drawn := self._what_is_drawn(view)):
                self._drawn = drawn
                self.page.redraw()
            await self._stepped.wait()
            self._stepped.clear()

    def _what_is_drawn(self, view: RoomView) -> object:
        """The room steps many times a second and seldom changes, and the stage draws a game's moves by itself."""
        session, table = self.session, self.table
        if table:
            view = view._replace(games=(), waiting_for=(), seconds_left=(), screen_showing=None, bot_due=False)
        outside = session.connection.relays, self.page.browser.device.could_fill_screen
        return (
            view,
            table and (table.seconds_left, table.source.backings),
            session.news,
            self.panels.trouble.kind,
            outside,
        )

    def _follow_game(self, view: RoomView, before: RoomView) -> None:
        session = self.session
        if view.is_screen != before.is_screen or not (self.table and self.table.stays):
            self._keep()
            self.table = self._new_table(view)
        if view.is_screen and view.in_lobby and not self.table:
            session.room.showing(len(view.games) + 1, 0)
        if self.table:
            self.table.follow()
            if self.table.game.over or view.ended or session.now - self._kept_at >= KEEP_EVERY:
                self._kept_at = session.now
                self._keep()
        self._keep_endings(view)

    def _new_table(self, view: RoomView) -> RoomTable | None:
        game, table = view.game, None
        # The stored game will do until the room is found, unless a big screen may not have got that far.
        stored = view.state == "stranded" or (view.state != "running" and (view.is_screen or not view.screens))
        if game and view.joined and not (view.in_lobby or view.taking_seat) and (view.caught_up or stored):
            shown = 0 if self._games_seen == game.number - 1 else None
            table = (BigTable if view.is_screen else PlayerTable)(self.panels, game, shown)
        if view.caught_up:
            self._games_seen = len(view.games)
        return table

    def _show(self) -> None:
        page, view, store, table = self.page, self.session.view, self.session.store, self.table
        big = view.is_screen and not view.ended
        if view.ended != "elsewhere" and (address := store.address * big) != (store.get(ON_BIG_SCREEN) or ""):
            store[ON_BIG_SCREEN] = address
        take_over_the_screen(page) if big else page.browser.device.leave_full_screen()
        if view.ended:
            kept = store.game_id(len(view.games)) if view.games and view.ended in ("expired", "removed") else ""
            shut_out(page, view.ended, kept)
            page.screen.parts = (self.panels.people,)  # the room runs on, since they may come back
            page.spawn(page.store.rooms.clear_expired(self.session.now - LIFETIME))
        elif table:
            if view.host == view.me and any(seat.bot == "champion" for seat in table.game.setup.seats):
                page.worker.hold()
            page.show(Stage(page, table))
        else:
            page.show((BigLobby if big else LobbyScreen)(self.panels))

    def _notify(self, view: RoomView, before: RoomView) -> None:
        notify = self.page.notify
        if undone := view.undone - before.undone:
            notify(
                tr_n(
                    "Someone pressed Go on while you were apart, so {n} move was undone.",
                    "Someone pressed Go on while you were apart, so {n} moves were undone.",
                    undone,
                )
            )
        if view.seat_refused and not before.seat_refused:
            notify(tr("That link no longer moves a seat. Make a new one on the device that has it."))
        if view.unsealed == "again" != before.unsealed:
            notify(tr("Your secret choice stayed on your other device. Please choose again."))
        if view.unsealed == "bot" != before.unsealed:
            notify(tr("Your secret choice stayed on your other device, so a bot chooses for this race."))

    def _keep(self) -> None:
        view, table = self.session.view, self.table
        if view.ended == "elsewhere":
            return
        runs_on = view.ended in ("", "moved")  # so Continue must lead back here, and not to a copy
        if table:
            kind = InRoom(runs_on and not table.game.over, table.source.advice)
            # The ending is stored at once, and again when it has been seen.
            seen = table.watched if table.game.over else table.shown
            if self._kept != (state := (table.id, len(table.game.entries), seen, kind)):
                self._kept = state
                self._store(table.source.number, table.game, Note(kind, table.shown, mine=table.source.my_seats))
        elif view.ended and (game := view.game) and not view.in_lobby and self._kept != game.number:
            self._kept = game.number
            self._store_whole(game, live=runs_on and not game.over)

    def _keep_endings(self, view: RoomView) -> None:
        """Of games that ended while this device was away, which no table here will show."""
        for game in view.games:
            if game.over and game.number not in self._endings and view.ended != "elsewhere":
                self._endings.add(game.number)
                if self.page.store.rooms.way_back(self.session.store.game_id(game.number)):
                    self._store_whole(game)

    def _store_whole(self, game: ShownGame, live: bool = False) -> None:
        self._store(game.number, Game(game.setup, game.entries), Note(InRoom(live), mine=game.my_seats))

    def _store(self, number: int, game: Game, note: Note) -> None:
        try:
            self.session.store.keep(number, game, note)
        except StorageFailed as error:
            if not self._warned:
                warn_of_storage(self.page, error)
            self._warned = True

    async def _play_bots(self) -> None:
        room = self.session.room
        while True:
            await self._bot_due.wait()
            self._bot_due.clear()
            if task := room.bot_task():
                salt = SystemRandom().getrandbits(48)
                if task.level == "champion" and len(task.sight.questions[task.seat].options) > 1:
                    value = await self.page.worker.answer(task.sight, task.seat, salt)
                else:
                    value = decide(task.level, task.sight, task.seat, Random(salt))
                self.session.do(room.answer_for_bot, task.anchor, task.seat, value)
