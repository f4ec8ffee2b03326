"""Keeps a room running in the page: its carrier, its bots when hosting, and the screen that fits."""

import asyncio
from collections.abc import Callable
from random import Random, SystemRandom

from engine.bots import decide
from ui.app.parts.stage.stage import Stage
from ui.app.screens.room.bar import Bar
from ui.app.screens.room.lobby import LobbyScreen
from ui.app.screens.room.panels import Panels
from ui.app.screens.room.table import RoomTable
from ui.app.screens.room.trouble import diagnose
from ui.app.shell import device, dialogs, screen, tasks
from ui.app.words.catalogue import tr
from ui.net.carrier import Carrier


class RoomPage:
    def __init__(self, carrier: Carrier, panels: Panels, on_end: Callable[[], None]) -> None:
        self.carrier, self.panels, self.session, self._on_end = carrier, panels, panels.session, on_end
        self._stepped, self._bot_due = asyncio.Event(), asyncio.Event()
        carrier.on_step, carrier.on_fault = self._stepped.set, tasks.crash
        self._tasks = [tasks.spawn(work, lasting=True) for work in (carrier.run(), self._follow(), self._play_bots())]
        screen.on_leave(self._leave)
        screen.keep_awake()

    def _leave(self) -> None:
        self.session.keep()
        self.carrier.close()
        for task in self._tasks:
            task.cancel()

    async def _follow(self) -> None:
        session, carrier = self.session, self.carrier
        shown: LobbyScreen | Bar | None = None
        table, rewinds = None, 0
        while True:
            now = carrier.clock()
            session.update(now)
            view = session.view
            if view.ended:
                return self._on_end()
            if shown is None or session.table is not table:
                table = session.table
                shown = self._show_table(table) if table else LobbyScreen(self.panels)
            offered_for = None if carrier.offered_at is None else now - carrier.offered_at
            shown.draw(diagnose(view, now - carrier.began, now - carrier.online_at, offered_for), now)
            if view.rewinds > rewinds:
                rewinds = view.rewinds
                dialogs.notice(tr("The room was split, and both sides played on, so some moves were undone."))
            if view.bot_due:
                self._bot_due.set()
            await self._stepped.wait()
            self._stepped.clear()

    def _show_table(self, table: RoomTable) -> Bar:
        bar = Bar(self.panels, table)
        table.panel = bar.node
        table.actions.update(bar.actions)
        view = self.session.view
        if view.host == view.me and any(seat.bot == "champion" for seat in table.game.setup.seats):
            device.thinker.warm()
        Stage(table)
        return bar

    async def _play_bots(self) -> None:
        room = self.session.room
        while True:
            await self._bot_due.wait()
            self._bot_due.clear()
            if task := room.bot_task():
                salt = SystemRandom().getrandbits(48)
                if task.level == "champion" and len(task.sight.questions[task.seat].options) > 1:
                    value = await device.thinker.answer(task.sight, task.seat, salt)
                else:
                    value = decide(task.level, task.sight, task.seat, Random(salt))
                self.session.do(room.answer_for_bot, task.anchor, task.seat, value)
