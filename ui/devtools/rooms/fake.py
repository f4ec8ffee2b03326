"""A seeded network and clock for rooms, with tabs that can be opened, locked and closed."""

from __future__ import annotations

import heapq
import itertools
from collections import deque
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from random import Random

from engine.game import Game
from engine.race import Event
from engine.room import LANE, Outgoing, Room
from engine.room.clocks import Pace

NOTICED, UNNOTICED = 0.2, 11  # seconds until the others see that a link has gone


def no_time(game: Game, events: Sequence[Event]) -> float:
    return 0


@dataclass
class Conditions:
    loss: float = 0
    repeats: float = 0
    delay: float = 0.02
    stragglers: float = 0  # the share that come seconds late, and so out of order
    lane_delay: tuple[float, float] = (0.1, 0.7)


class FakeStorage(dict[str, str]):
    """While it is `full` it keeps nothing new, though the open tab reads back what it wrote."""

    def __init__(self, kept: Mapping[str, str] | None = None) -> None:
        super().__init__(kept or {})
        self.full = False
        self._before: dict[str, str | None] = {}  # the values that a refresh would find instead

    @property
    def stored(self) -> bool:
        if not self.full:
            self._before.clear()
        return not self._before

    def __setitem__(self, key: str, value: str) -> None:
        if self.full:
            self._before.setdefault(key, self.get(key))
        super().__setitem__(key, value)

    def drop(self, key: str) -> None:
        self.pop(key, None)
        self._before.pop(key, None)

    def refresh(self) -> None:
        before, self._before = self._before, {}
        self.update({key: value for key, value in before.items() if value is not None})
        for key in (key for key, value in before.items() if value is None):
            del self[key]


class EventBudget:
    """One tab's share of the relays, kept to as `ui/net/budget.js` and `relays.js` do."""

    MOST, WINDOW, GAP = 6, 61.0, 10.2

    def __init__(self, relays: int) -> None:
        self._sent = [deque([0.0] * self.MOST, self.MOST) for _ in range(relays)]
        self._paced = [0.0] * relays

    def is_free(self, now: float) -> bool:
        spare = [sent[0] <= now - self.WINDOW for sent in self._sent]
        reserve = sum(spare) > 1 or any(sent[1] <= now - self.WINDOW for sent in self._sent)
        rested = sum(free and paced <= now - self.GAP for free, paced in zip(spare, self._paced, strict=True))
        relays = len(spare)
        return reserve and rested > 0 and (2 * rested > relays or now - max(self._paced) >= self.GAP / relays)

    def spend(self, now: float) -> bool:
        spare = [relay for relay, sent in enumerate(self._sent) if sent[0] <= now - self.WINDOW]
        if spare:
            relay = min(spare, key=self._paced.__getitem__)
            self._sent[relay].append(now)
            self._paced[relay] = now
        return bool(spare)

    def announce(self, now: float) -> None:
        for sent in self._sent:
            if sent[0] <= now - self.WINDOW:
                sent.append(now)


@dataclass(eq=False)
class FakeBrowser:
    """One person's browser. Its key and storage outlast its tabs."""

    key: str
    skew: float = 0
    store: FakeStorage = field(default_factory=FakeStorage)
    room: Room | None = None  # the open tab
    frozen: bool = False
    routed: bool = True  # whether links can reach it
    budget: EventBudget = field(default_factory=lambda: EventBudget(0))


class Network:
    """Carries messages as the real carrier does. Only it can put a key on a message, which stands for signing."""

    def __init__(
        self, seed: int, conditions: Conditions | None = None, pace: Pace = no_time, tick: float = 0.5
    ) -> None:
        self.rng, self.conditions, self._pace, self.tick = Random(seed), conditions or Conditions(), pace, tick
        self.now = 1_000_000.0
        self.browsers: list[FakeBrowser] = []
        self.cut: set[frozenset[FakeBrowser]] = set()  # pairs between which nothing passes
        self.offline: set[FakeBrowser] = set()  # those who reach no relay
        self.relays = 6  # that carry the lane
        self.messages = self.bytes = self.events = 0
        self.on_step: Callable[[FakeBrowser, Room], None] = lambda browser, room: None
        self.on_send: Callable[[str], None] = lambda wire: None
        self._tabs: dict[str, FakeBrowser] = {}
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

    def browser(self, skew: float = 0, routed: bool = True) -> FakeBrowser:
        self.browsers.append(FakeBrowser(f"key{len(self.browsers)}", skew, routed=routed))
        return self.browsers[-1]

    def open(self, browser: FakeBrowser) -> Room:
        self.close(browser)
        if not browser.store.stored:
            browser.store.refresh()
        browser.budget = EventBudget(self.relays)
        link, rng = f"tab{next(self._order)}", Random(self.rng.getrandbits(64))
        room = browser.room = Room(browser.key, link, browser.store, rng, self._pace, self.now + browser.skew)
        browser.frozen = False
        self._tabs[link] = browser
        self._join(link)
        self.later(0, partial(self._tick, browser, room))
        return room

    def close(self, browser: FakeBrowser, noticed: bool = True) -> None:
        """A page that is closed in the ordinary way gets one last word out. One that crashes is not `noticed`."""
        if browser.room:
            if noticed:
                browser.room.leave()
                self.step(browser)
            self.drop_links(browser, NOTICED + 2 * self.conditions.delay if noticed else UNNOTICED)
            del self._tabs[browser.room.router.link]
            browser.room = None

    def lock(self, browser: FakeBrowser, warning: float | None = 0.3) -> None:
        """The page is told, and is frozen `warning` seconds later. With None it is frozen untold."""
        room = browser.room
        if room and warning is not None:
            room.hide()
            self.step(browser)
            self.later(warning, lambda: setattr(browser, "frozen", browser.frozen or room.presence == "hidden"))
        else:
            browser.frozen = True

    def unlock(self, browser: FakeBrowser) -> None:
        """Wakes as the carrier does: drops every link, and joins again."""
        browser.frozen = False
        if room := browser.room:
            room.rejoin()
            room.show()
            self.drop_links(browser, NOTICED)
            self._join(room.router.link)
            self.step(browser)

    def drop_links(self, browser: FakeBrowser, after: float = 0) -> None:
        for other in self._tabs.values():
            if browser.room and other.room and other is not browser:
                self.later(after, partial(other.room.disconnect, browser.room.router.link))

    def split(self, side: Iterable[FakeBrowser]) -> None:
        inside = list(side)
        self.cut |= {frozenset((one, other)) for one in inside for other in self.browsers if other not in inside}

    def step(self, browser: FakeBrowser) -> None:
        if browser.room and not browser.frozen:
            browser.room.online = browser not in self.offline
            free = browser.room.online and browser.budget.is_free(self.now)
            self._after(browser, browser.room, browser.room.tick(self.now + browser.skew, free))

    def deliver(self, source: str, target: str, wire: str) -> None:
        browser = self._tabs.get(target)
        if browser and browser.room and not browser.frozen:
            self.messages += 1
            self.bytes += len(wire)
            self._after(browser, browser.room, browser.room.receive(source, wire, self.now + browser.skew))

    def route(self, browser: FakeBrowser, routed: bool) -> None:
        """Its links come, or die without a word."""
        browser.routed = routed
        if browser.room and routed:
            self._join(browser.room.router.link)
        elif browser.room:
            self.drop_links(browser, UNNOTICED)
            for link in browser.room.router.links:
                self.later(UNNOTICED, partial(browser.room.disconnect, link))

    def _join(self, link: str) -> None:
        self._tabs[link].budget.announce(self.now)
        for other in self._tabs:
            if other != link:
                self.later(self.rng.uniform(0.3, 2), partial(self._connect, link, other))

    def _connect(self, one: str, other: str) -> None:
        first, second = self._tabs.get(one), self._tabs.get(other)
        if not (first and first.room and second and second.room and first.routed and second.routed):
            return
        if first.frozen or second.frozen:
            self.later(3, partial(self._connect, one, other))
        elif other not in first.room.router.links or one not in second.room.router.links:
            first.room.connect(other)
            second.room.connect(one)

    def _tick(self, browser: FakeBrowser, room: Room) -> None:
        if browser.room is room:
            self.step(browser)
            self.later(self.tick, partial(self._tick, browser, room))

    def _after(self, browser: FakeBrowser, room: Room, sends: list[Outgoing]) -> None:
        source, event = room.router.link, []
        for send in sends:
            wire = f"{browser.key}.signed.{send.text}" if send.sign else send.text
            self.on_send(wire)
            for target in send.links:
                if target == LANE:
                    event.append(wire)
                elif target == source:
                    self.later(0.001, partial(self.deliver, source, source, wire))
                elif (other := self._tabs.get(target)) and self._linkable(browser, other):
                    self._carry(source, target, wire)
        if event and browser not in self.offline and browser.budget.spend(self.now):
            self._publish(browser, event)
        self.on_step(browser, room)

    def _linkable(self, one: FakeBrowser, other: FakeBrowser) -> bool:
        return one.routed and other.routed and frozenset((one, other)) not in self.cut

    def _publish(self, browser: FakeBrowser, event: list[str]) -> None:
        self.events += 1
        for link, other in self._tabs.items():
            reached = other is not browser and other not in self.offline and frozenset((browser, other)) not in self.cut
            if reached and self.rng.random() >= self.conditions.loss:
                self.later(self.rng.uniform(*self.conditions.lane_delay), partial(self._hear_event, link, event))

    def _hear_event(self, link: str, event: list[str]) -> None:
        for wire in event:
            self.deliver(LANE, link, wire)
        if browser := self._tabs.get(link):
            self.step(browser)

    def _carry(self, source: str, target: str, wire: str) -> None:
        rng, conditions = self.rng, self.conditions
        for _ in range((rng.random() >= conditions.loss) + (rng.random() < conditions.repeats)):
            delay = conditions.delay * rng.uniform(0.5, 1.5)
            if rng.random() < conditions.stragglers:
                delay += rng.uniform(0, 4)
            else:
                delay = max(delay, self._arrivals.get((source, target), 0) + 1e-6 - self.now)
                self._arrivals[source, target] = self.now + delay
            self.later(delay, partial(self.deliver, source, target, wire))
