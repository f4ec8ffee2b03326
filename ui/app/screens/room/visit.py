"""A stay in a room: keeps it running, plays its bots when hosting, and puts up the screen that fits."""

import asyncio
from collections.abc import Callable, Sequence
from random import Random, SystemRandom
from typing import Any

from engine.bots import decide
from engine.race import Event
from engine.room import Lobby, Options, Room, limits
from engine.room.lobby import STAND_IN
from ui.app.parts.stage.stage import Stage
from ui.app.screens.room.bar import Bar
from ui.app.screens.room.lobby import LobbyScreen
from ui.app.screens.room.parts import Parts
from ui.app.screens.room.shelf import RoomShelf
from ui.app.screens.room.table import RoomTable, showing_time
from ui.app.screens.room.trouble import diagnose
from ui.app.shell import device, dialogs, screen, tasks
from ui.app.words.catalogue import tr
from ui.net.carrier import Carrier
from ui.net.clock import Clock
from ui.net.config import Config

KEEP_EVERY = 3.0  # seconds between copies to my games; the room's own log is stored at every move


class Visit:
    def __init__(
        self,
        shim: Any,
        config: Config,
        secret: str,
        identity: Any,
        shelf: RoomShelf,
        clock: Clock,
        on_end: Callable[[str, str], None],
    ) -> None:
        """`on_end` is told why, and the id of the last game played."""
        self.shelf, self._on_end = shelf, on_end
        self.room = Room(identity.key, shim.link, shelf, SystemRandom(), self._showing_time, clock())
        self.carrier = Carrier(shim, config, secret, identity.sign, self.room, clock)
        self.parts = Parts(self.room, self.carrier.step, secret, shim)
        self.lobby: LobbyScreen | None = None
        self.table: RoomTable | None = None
        self.bar: Bar | None = None
        self._stepped, self._bots_due = asyncio.Event(), asyncio.Event()
        self._games_seen: int | None = None  # how many had begun when this tab last stood level with the room
        self._rematch_wanted = False
        self._kept: object = None
        self._kept_at = 0.0
        self._rewinds = 0

    def begin(self, founding: bool) -> None:
        room, carrier = self.room, self.carrier
        if founding:
            room.found(device.settings.name, Lobby((), Options(device.presets.races)))
        carrier.on_step, carrier.on_fault = self._stepped.set, tasks.crash
        running = [tasks.spawn(work, lasting=True) for work in (carrier.run(), self._watch(), self._play_bots())]

        def leave() -> None:
            self._keep(force=True)
            carrier.close()
            for task in running:
                task.cancel()

        screen.on_leave(leave)
        screen.keep_awake()
        self._stepped.set()

    async def _watch(self) -> None:
        room, hidden = self.room, False
        while True:
            await self._stepped.wait()
            self._stepped.clear()
            if room.ended:
                break
            if hidden and not screen.hidden():
                room.stir()
            hidden = screen.hidden()
            self._choose_screen()
            self._draw()
            self._keep()
            if room.bots_due:
                self._bots_due.set()
        games = room.ledger.points[room.replica.shown].games
        self._keep(force=True)
        why = "expired" if room.expired else "elsewhere" if room.post.superseded else "removed"
        self._on_end(why, self.shelf.game_id(games) if games else "")

    def _choose_screen(self) -> None:
        room, ledger = self.room, self.room.ledger
        games = ledger.points[room.replica.shown].games
        joined = room.seat is not None or bool(self.shelf.get("joined"))
        if self.table and self.table.number == games and not (self._rematch_wanted and ledger.game is None):
            return
        if joined and ledger.game and games == len(ledger.games) and (room.caught_up or not room.led):
            self._show_table(games, from_the_start=self._games_seen == games - 1)
        elif self.lobby is None:
            self._keep(force=True)
            self.lobby, self.table, self.bar = LobbyScreen(self.parts, self.shelf), None, None
        if room.caught_up:
            self._games_seen = games

    def _show_table(self, number: int, from_the_start: bool) -> None:
        self._keep(force=True)
        game_id, shown = self.shelf.game_id(number), 0 if from_the_start else None
        table = self.table = RoomTable(self.room, number, game_id, shown, self.carrier.step, self._rematch)
        self.lobby, self.bar, self._rematch_wanted = None, Bar(self.parts, table), False
        table.panel = self.bar.node
        table.actions.update(self.bar.actions)
        if self.room.hosting and any(seat.bot == "champion" for seat in table.game.setup.seats):
            device.thinker.warm()
        Stage(table)

    def _draw(self) -> None:
        room, carrier = self.room, self.carrier
        trouble = diagnose(room, carrier.began, carrier.online_at, carrier.offered_at)
        if self.lobby:
            self.lobby.draw(trouble)
        elif self.table and self.bar:
            self.table.follow()
            settled = self.table.game.over and not self._rematch_wanted
            self.bar.draw("" if settled else trouble, self._rematch_wanted)
        if room.replica.rewinds > self._rewinds:
            self._rewinds = room.replica.rewinds
            dialogs.notice(
                tr(
                    "The room was split, and both sides played on. The game now follows the other side, so some "
                    "moves were undone."
                )
            )

    def _rematch(self) -> None:
        if self.room.ledger.game and len(self.room.ledger) + limits.LINES_FOR_A_GAME > limits.LINES:
            dialogs.notice(tr("This room has held all the games it can. Make a new room to play on."))
        else:
            self._rematch_wanted = True
            self.room.rematch()
            self.carrier.step()

    def _keep(self, force: bool = False) -> None:
        room, table = self.room, self.table
        if table is None and room.ended and room.ledger.game:
            number = len(room.ledger.games)
            table = RoomTable(room, number, "", None, self.carrier.step, self._rematch)
        if table is None or room.post.superseded:
            return
        live = not (table.game.over or room.ended)
        state = (table.number, len(table.game.entries), live)
        if state != self._kept and (force or not live or room.now - self._kept_at >= KEEP_EVERY):
            self._kept, self._kept_at = state, room.now
            self.shelf.keep(table.number, table.game, live)

    def _showing_time(self, events: Sequence[Event]) -> float:
        return showing_time(self.room.ledger.games[-1], events)

    async def _play_bots(self) -> None:
        room = self.room
        while True:
            await self._bots_due.wait()
            self._bots_due.clear()
            game, turn = room.ledger.game, room.turn
            if not (game and turn and room.bots_due):
                continue
            seat, salt = room.bots_due[0], SystemRandom().getrandbits(48)
            level, options = room.ledger.lobby.chairs[seat].bot or STAND_IN, turn.questions[seat].options
            if len(options) == 1:
                value = options[0]
            elif level == "champion":
                value = await device.thinker.answer(game.sight(seat), seat, salt)
            else:
                value = decide(level, game.sight(seat), seat, Random(salt))
            room.answer_for_bot(turn.anchor, seat, value)
            self.carrier.step()
