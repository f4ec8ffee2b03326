"""Several tabs in one room, with no browser. They share a virtual clock, and a stand-in carries their messages."""

import asyncio
from itertools import count
from random import Random

from engine.room import LANE, Room
from tests.ui.app.tab import USABLE, Tab, VirtualLoop

TICK, DELAY, LANE_DELAY, NOTICED = 0.5, 0.02, 0.3, 0.2
RELAY = "wss://relay.test"


class FakeConnection:
    """As `ui/net/carrier.py`. Only it puts a key on a message, which stands for signing."""

    has_a_way, sighted_at = True, None

    def __init__(self, tab, secret, store, pace):
        self.tab, self.party, self.secret, self.clock = tab, tab.party, secret, tab.party.now
        serial = next(self.party.serials)
        self.link, self.key = f"tab{serial}", store.get("key") or f"key{serial}"
        self.store, store["key"] = store, self.key
        self.room = Room(self.key, self.link, store, Random(serial), pace, self.clock())
        self.began = self.online_at = self.clock()
        self.on_step = self.on_fault = lambda: None
        self.peers, self.closed = set(), False

    @property
    def relays(self):
        return ((RELAY, "answers" if self.tab.online else "silent"),)

    def qr_code(self, text):
        return [[True, False], [False, True]]

    def _in_reach(self):
        others = (tab.connection for tab in self.party if tab.online and tab is not self.tab and self.tab.online)
        return [other for other in others if other and other.secret == self.secret and not other.closed]

    async def run(self):
        while not (self.closed or self.room.ended):
            peers = {other for other in self._in_reach() if self.tab.routed and other.tab.routed}
            for other in sorted(peers ^ self.peers, key=lambda other: other.link):
                (self.room.connect if other in peers else self.room.disconnect)(other.link)
            self.peers, self.room.online = peers, self.tab.online
            self.online_at = self.clock() if self.tab.online else self.online_at
            await self.store.flush()
            self.step()
            await asyncio.sleep(TICK)

    def step(self):
        if not (self.closed or self.tab.frozen):
            self._send(self.room.tick(self.clock(), self.party.lane))

    def close(self):
        self.room.leave()
        self.step()
        self.closed = True

    def _send(self, messages):
        later = self.party.loop.call_later
        for links, text, sign in messages:
            wire = f"{self.key}.signed.{text}" if sign else text
            for other in (self, *self._in_reach()):
                if other.link in links and (other is self or other in self.peers):
                    later(DELAY + 1e-8 * next(self.party.serials), other.hear, self.link, wire)
                elif LANE in links and other is not self:
                    later(LANE_DELAY + 1e-8 * next(self.party.serials), other.hear, LANE, wire)
        self.on_step()

    def hear(self, link, wire):
        if not (self.closed or self.tab.frozen):
            self._send(self.room.receive(link, wire, self.clock()))


class RoomTab(Tab):
    """Switch off `online` to cut it off from everyone, or `routed` to leave it only the relays."""

    def __init__(self, party, address, **options):
        self.party, self.connection = party, None
        self.online, self.routed, self.frozen = True, True, False
        party.append(self)
        super().__init__(address, loop=party.loop, **options)

    async def connect(self, secret, store, pace):
        self.connection = FakeConnection(self, secret, store, pace)
        return self.connection

    @property
    def invite(self):
        return self.attribute("[data-invite]", "data-invite").partition("#")[2]

    @property
    def trouble(self):
        return next((node.attributes["data-trouble"] for node in self.all("[data-trouble]")), "")

    @property
    def mode(self):
        return self.frame.marks.get("mode")

    @property
    def step(self):
        return self.frame.marks["step"]

    @property
    def asked(self):
        """The kind of question on show."""
        asking = getattr(self.page.screen, "asking", None)
        return asking.open.kind if asking and asking.open else ""

    def join(self, name):
        self.party.until(lambda: self.all("[data-invite]"))
        self.type("#my-name", name)
        self.press("Join")

    def answer(self):
        while self.asked and not self.all(f"[data-confirm]{USABLE}") and self.all("[data-action=select][data-answer]"):
            self.press("[data-answer]")
        self.press("[data-confirm]" if self.all(f"[data-confirm]{USABLE}") else "[data-answer]")

    def lock(self):
        """As a phone does: the page is told, and then stands still."""
        self.connection.room.hide()
        self.do(self.connection.step, 0.3)
        self.frozen = True

    def unlock(self):
        self.frozen = False
        self.connection.room.show()


class Party(list):
    """The people, in the order of their seats, and then any big screen. All are in the lobby."""

    def __init__(self, *names, big_screen=False, query="?races=1&speed=instant"):
        self.loop, self.serials, self.query, self.lane, self.skipped = VirtualLoop(), count(), query, True, 0
        first = self.open("big-screen" if big_screen else "friends")
        if not big_screen:
            first.choose("#my-name", names[0])
        for name in names[not big_screen :]:
            guest = self.open(first.invite)
            guest.join(name)
            self.until(lambda: len(first.all("[data-connected=true]")) == len(self) - big_screen)
        if big_screen:
            self.append(self.pop(0))
        self.address = first.invite
        self.wait(2)

    def now(self):
        return 1_801_396_800 + self.loop.time() + self.skipped

    def open(self, address=None, **options):
        return RoomTab(self, f"{self.query}#{self.address if address is None else address}", **options)

    def wait(self, seconds):
        self[0].wait(seconds)
        assert not [tab.faults[0] for tab in self if tab.faults]

    def until(self, look, seconds=30):
        end = self.now() + seconds
        while not look():
            assert self.now() < end, "\n".join(f"{tab.screen}: {tab.read()[:400]}" for tab in self)
            self.wait(0.1)

    def start(self, bots=0):
        for _ in range(bots):
            self[0].press("Add a bot")
        self[0].press("Start game")
        self.until(lambda: all(tab.screen != "lobby" for tab in self))
        return self

    def play(self, until, but=()):
        """Everyone answers whatever they are asked."""

        def answer():
            for tab in self:
                if tab.asked and tab not in but and not (tab.frozen or tab.connection.closed or until()):
                    tab.answer()
            return until()

        self.until(answer, 900)

    def play_to(self, kind, tab):
        self.play(lambda: tab.asked == kind)
        self.wait(1)

    def hand_over(self):
        """To bots, who play the rest much sooner."""
        for tab in self:
            if tab.connection.room.view.seat is not None:
                tab.act("play-for-me", True)

    def finish(self):
        self.hand_over()
        self.until(lambda: all(tab.screen == "final" for tab in self), 300)
