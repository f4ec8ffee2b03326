"""Keeps a room running in the page: its carrier, its bots when hosting, and the screen that fits."""

import asyncio
from collections.abc import Callable
from random import Random, SystemRandom

from engine.bots import decide
from ui.app.parts.stage.stage import Stage
from ui.app.screens.room.bar import Bar
from ui.app.screens.room.big_screen import BigBar, BigLobby, take_over_the_screen
from ui.app.screens.room.invite import Invite
from ui.app.screens.room.lobby import LobbyScreen
from ui.app.screens.room.panels import Panels
from ui.app.screens.room.session import Session
from ui.app.screens.room.trouble import diagnose
from ui.app.shell import abilities, device, dialogs, screen, tasks
from ui.app.words.catalogue import tr, tr_n
from ui.net.carrier import Carrier


class RoomPage:
    def __init__(
        self, carrier: Carrier, session: Session, invite: Callable[[], Invite], on_end: Callable[[], None]
    ) -> None:
        self.carrier, self.session, self._invite, self._on_end = carrier, session, invite, on_end
        self._showing: object = None
        self._stepped, self._bot_due = asyncio.Event(), asyncio.Event()
        carrier.on_step, carrier.on_fault = self._stepped.set, tasks.crash
        self._tasks = [tasks.spawn(work, lasting=True) for work in (carrier.run(), self._follow(), self._play_bots())]
        screen.on_leave(self._leave)
        screen.keep_awake()

    def _leave(self) -> None:
        self.session.keep()
        self.carrier.close()
        _leave_big_screen()
        for task in self._tasks:
            task.cancel()

    async def _follow(self) -> None:
        session, carrier = self.session, self.carrier
        shown, before = None, session.view
        while True:
            now = carrier.clock()
            session.update(now)
            view = session.view
            if self._showing != (fitting := (view.ended, session.table, view.is_screen)):
                self._showing, shown = fitting, self._show()
                screen.listen("language", self._show_again)
            if shown:
                offered_for = None if carrier.offered_at is None else now - carrier.offered_at
                shown.draw(diagnose(view, now - carrier.began, now - carrier.online_at, offered_for), now)
            if undone := view.undone - before.undone:
                dialogs.notice(
                    tr_n(
                        "Someone pressed Go on while the room was split, so {n} move was undone.",
                        "Someone pressed Go on while the room was split, so {n} moves were undone.",
                        undone,
                    )
                )
            if view.seat_refused and not before.seat_refused:
                dialogs.notice(tr("That link no longer moves a seat. Make a new one on the device that has it."))
            if view.bot_due:
                self._bot_due.set()
            before = view
            await self._stepped.wait()
            self._stepped.clear()

    def _show_again(self) -> None:
        self._showing = None
        self._stepped.set()

    def _show(self) -> LobbyScreen | BigLobby | Bar | BigBar | None:
        view, table = self.session.view, self.session.table
        if view.ended:  # the room runs on, since someone who was removed may be let back in
            _leave_big_screen()
            self._on_end()
            return None
        (take_over_the_screen if view.is_screen else _leave_big_screen)()
        panels = Panels(self.session, self._invite())
        if table is None:
            return (BigLobby if view.is_screen else LobbyScreen)(panels)
        bar = (BigBar if view.is_screen else Bar)(panels, table)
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


def _leave_big_screen() -> None:
    screen.mark(mode="")
    abilities.leave_full_screen()
