"""The page's side of a room on the fake network. Like the page, it knows only the room's view and verbs."""

import asyncio
from functools import partial

import pytest

from engine.game import View
from engine.room import Options
from tests.ui.app.devices import new_library
from ui.app.screens.room.session import Session
from ui.app.screens.room.store import RoomStore
from ui.devtools.rooms.fake import Network


class Tab:
    """Its playback shows everything at once, while `watching` is set."""

    def __init__(self, net):
        self.net, self.browser, self.watching = net, net.browser(), True
        self.library = new_library()
        self.open()

    def open(self):
        self.browser.store = self.store = RoomStore(self.library, "a" * 32, pytest.fail)
        self.room = self.net.open(self.browser)
        self.session = Session(self.room, self.store, partial(self.net.step, self.browser))

    @property
    def view(self):
        return self.session.view

    @property
    def table(self):
        return self.session.table

    @property
    def shown(self):
        return View(self.table.game.setup, self.table.game.events[: self.table.shown])

    @property
    def record(self):
        return asyncio.run(self.library.find(self.table.id)).record

    def draw(self):
        if self.browser.room and not self.browser.frozen:
            self.session.update(self.net.now)
            while task := self.room.bot_task():
                option = task.sight.questions[task.seat].options[0]
                self.session.do(self.room.answer_for_bot, task.anchor, task.seat, option)
            if self.table and self.watching:
                self.table.reached(self.table.ready)


class Tabs(list):
    def __init__(self, people=3, bots=0, start=True, big_screen=False, **options):
        """A big screen comes last in the list."""
        self.net = Network(1)
        names = ["Ann", "Bob", "Cy", "Di"][:people]
        self.add().room.found(None if big_screen else names.pop(0), Options(**{"races": 1, **options}))
        for name in names:
            self.add().room.sit(name)
            self.wait(lambda: self[-1].view.seat is not None)
        if big_screen:
            self.append(self.pop(0))
        for _ in range(bots):
            self[0].room.add_bot("random")
        self.run(3)
        if start:
            self[0].room.start()
            self.wait(lambda: all(tab.table for tab in self))

    def add(self):
        self.append(Tab(self.net))
        return self[-1]

    def run(self, seconds, until=lambda: False):
        def look():
            for tab in self:
                tab.draw()
            return until()

        return self.net.run(seconds, look)

    def wait(self, until, seconds=30):
        assert self.run(seconds, until)

    def play(self, until, but=()):
        def answer():
            if until():
                return True
            for tab in self:
                if tab not in but and tab.browser.room and tab.table and (question := tab.table.question):
                    tab.table.answer(question.player, question.options[-1])
            return False

        self.wait(answer, 900)

    def latecomer(self):
        late = self.add()
        self.wait(lambda: late.view.caught_up)
        return late

    def play_to(self, kind, tab):
        self.play(lambda: tab.table.question and tab.table.question.kind == kind)
        self.run(1)

    def finish(self):
        self.play(
            lambda: all(tab.table.game.over and tab.table.watched for tab in self if tab.table and tab.browser.room)
        )
        self.run(0.5)
