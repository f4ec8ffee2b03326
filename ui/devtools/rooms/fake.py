"""A seeded network and clock for rooms, with tabs that can be opened, locked and closed."""

from __future__ import annotations

import heapq
import itertools
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from random import Random

from engine.game import Game
from engine.race import Event
from engine.room import Outgoing, Room
from engine.room.clocks import Pace

NOTICED, UNNOTICED = 0.2, 11  # seconds until the others see that a link has gone


def no_time(game: Game, events: Sequence[Event]) -> float:
    return 0


@dataclass
class Weather:
    loss: float = 0
    repeats: float = 0
    delay: float = 0.02
    stragglers: float = 0  # the share that come seconds late, and so out of order


@dataclass(eq=False)
class Browser:
    """One person's browser. Its key and storage outlast its tabs."""

    key: str
    skew: float = 0
    store: dict[str, str] = field(default_factory=dict)
    room: Room | None = None  # the open tab
    frozen: bool = False


class Network:
    """Carries letters as the real carrier does. Only it can put a key on a letter, which stands for signing."""

    def __init__(self, seed: int, weather: Weather | None = None, pace: Pace = no_time, tick: float = 0.5) -> None:
        self.rng, self.weather, self._pace, self.tick = Random(seed), weather or Weather(), pace, tick
        self.now = 1_000_000.0
        self.browsers: list[Browser] = []
        self.cut: set[frozenset[Browser]] = set()  # pairs between which nothing passes
        self.offline: set[Browser] = set()  # those who reach no relay
        self.letters = self.bytes = 0
        self.on_step: Callable[[Browser, Room], None] = lambda browser, room: None
        self.on_send: Callable[[str], None] = lambda wire: None
        self._tabs: dict[str, Browser] = {}
        self._agenda: list[tuple[float, int, Callable[[], object]]] = []
        self._arrivals: dict[tuple[str, str], float] = {}
        self._order = itertools.count()

    def later(self, seconds: float, action: Callable[[], object]) -> None:
        heapq.heappush(self._agenda, (self.now + seconds, next(self._order), action))

    def run(self, seconds: float, until: Callable[[], object] = lambda: False) -> bool:
        """Whether `until` came true in that time. It is looked at once a tick."""
        end = self.now + seconds
        while not until():
            if self.now >= end:
                return False
            stop = min(self.now + self.tick, end)
            while self._agenda and self._agenda[0][0] <= stop:
                self.now, _, action = heapq.heappop(self._agenda)
                action()
            self.now = stop
        return True

    def browser(self, skew: float = 0) -> Browser:
        self.browsers.append(Browser(f"key{len(self.browsers)}", skew))
        return self.browsers[-1]

    def open(self, browser: Browser) -> Room:
        self.close(browser)
        link, rng = f"tab{next(self._order)}", Random(self.rng.getrandbits(64))
        room = browser.room = Room(browser.key, link, browser.store, rng, self._pace, self.now + browser.skew)
        browser.frozen = False
        self._tabs[link] = browser
        self._join(link)
        self.later(0, partial(self._tick, browser, room))
        return room

    def close(self, browser: Browser, noticed: bool = True) -> None:
        """A page that is closed in the ordinary way gets one last word out. One that crashes is not `noticed`."""
        if browser.room:
            if noticed:
                browser.room.leave()
                self.step(browser)
            self.drop_links(browser, NOTICED + 2 * self.weather.delay if noticed else UNNOTICED)
            del self._tabs[browser.room.post.link]
            browser.room = None

    def lock(self, browser: Browser, warning: float | None = 0.3) -> None:
        """The page is told, and is frozen `warning` seconds later. With None it is frozen untold."""
        room = browser.room
        if room and warning is not None:
            room.hide()
            self.step(browser)
            self.later(warning, lambda: setattr(browser, "frozen", browser.frozen or room.presence == "hidden"))
        else:
            browser.frozen = True

    def unlock(self, browser: Browser) -> None:
        """Wakes as the carrier does: drops every link, and joins again."""
        browser.frozen = False
        if room := browser.room:
            for link in list(room.post.links):
                room.disconnect(link)
            room.show()
            self.drop_links(browser, NOTICED)
            self._join(room.post.link)
            self.step(browser)

    def drop_links(self, browser: Browser, after: float = 0) -> None:
        for other in self._tabs.values():
            if browser.room and other.room and other is not browser:
                self.later(after, partial(other.room.disconnect, browser.room.post.link))

    def split(self, side: Iterable[Browser]) -> None:
        inside = list(side)
        self.cut |= {frozenset((one, other)) for one in inside for other in self.browsers if other not in inside}

    def step(self, browser: Browser) -> None:
        if browser.room and not browser.frozen:
            browser.room.online = browser not in self.offline
            self._after(browser, browser.room, browser.room.tick(self.now + browser.skew))

    def deliver(self, source: str, target: str, wire: str) -> None:
        browser = self._tabs.get(target)
        if browser and browser.room and not browser.frozen:
            self.letters += 1
            self.bytes += len(wire)
            self._after(browser, browser.room, browser.room.receive(source, wire, self.now + browser.skew))

    def _join(self, link: str) -> None:
        for other in self._tabs:
            if other != link:
                self.later(self.rng.uniform(0.3, 2), partial(self._connect, link, other))

    def _connect(self, one: str, other: str) -> None:
        first, second = self._tabs.get(one), self._tabs.get(other)
        if not (first and first.room and second and second.room):
            return
        if first.frozen or second.frozen:
            self.later(3, partial(self._connect, one, other))
        elif other not in first.room.post.links or one not in second.room.post.links:
            first.room.connect(other)
            second.room.connect(one)

    def _tick(self, browser: Browser, room: Room) -> None:
        if browser.room is room:
            self.step(browser)
            self.later(self.tick, partial(self._tick, browser, room))

    def _after(self, browser: Browser, room: Room, sends: list[Outgoing]) -> None:
        source = room.post.link
        for send in sends:
            wire = f"{browser.key}.signed.{send.text}" if send.sign else send.text
            self.on_send(wire)
            for target in send.links:
                if target == source:
                    self.later(0.001, partial(self.deliver, source, source, wire))
                elif target in self._tabs and frozenset((browser, self._tabs[target])) not in self.cut:
                    self._carry(source, target, wire)
        self.on_step(browser, room)

    def _carry(self, source: str, target: str, wire: str) -> None:
        rng, weather = self.rng, self.weather
        for _ in range((rng.random() >= weather.loss) + (rng.random() < weather.repeats)):
            delay = weather.delay * rng.uniform(0.5, 1.5)
            if rng.random() < weather.stragglers:
                delay += rng.uniform(0, 4)
            else:
                delay = max(delay, self._arrivals.get((source, target), 0) + 1e-6 - self.now)
                self._arrivals[source, target] = self.now + delay
            self.later(delay, partial(self.deliver, source, target, wire))
