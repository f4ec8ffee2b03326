"""One whole game on phones that keep locking, some of them on the slow lane. Nobody presses Go on."""

from __future__ import annotations

from collections import Counter
from functools import partial

from ui.devtools.rooms.fake import UNNOTICED, Conditions, FakeBrowser, Network
from ui.devtools.rooms.players import LONGEST, Players

AWAKE_FOR, LOCKED_FOR, LONG_LOCK, LINKS_LAST = 150, (10, 90), 400, 45
LONG_SHARE, UNWARNED_SHARE = 0.05, 0.2
STALL = 30
LANE_SHARE, ROUTE_LASTS = 1 / 3, 240  # of games; in half of those, routes also come and go
ON_LANE = "games with the lane"


class PhoneGame(Players):
    def __init__(self, seed: int) -> None:
        # A page in the background gets one tick a second, so the room must do with that.
        super().__init__(Network(seed, pace=lambda game, events: 0.05 * len(events), tick=1))
        self.net.conditions = Conditions(loss=self.rng.uniform(0, 0.02), delay=self.rng.uniform(0.01, 0.15))
        self.stalled = False
        self.waits: list[int] = []  # seconds for which Go on was offered to anyone, each time
        self.with_lane = self.rng.random() < LANE_SHARE
        for person in self.rng.sample(self.people, self.rng.randint(1, len(self.people) - 1) * self.with_lane):
            person.routed = False
        self._waiting = False
        self._locked: set[FakeBrowser] = set()
        self._moves, self._moved_at = 0, 0.0

    def play(self) -> Counter[str]:
        self.begin()
        for person in self.people:
            self._lock_later(person)
        if self.with_lane and self.rng.random() < 0.5:
            self._change_route_later()
        finished = self.net.run(LONGEST, self._watch)
        if finished:
            self.judge()
        self.counts.update({ON_LANE: self.with_lane, "events on the lane": self.net.events})
        return self.counts + Counter(games=1, finished=finished, undone=self.undone, stalled=self.stalled)

    def thinking_time(self) -> float:
        return self.rng.uniform(0.5, 3)

    def _watch(self) -> bool:
        """The room stands still if even one of its people is shown no new move."""
        rooms, now = self.rooms, self.net.now
        moves = min(room.ledger.points[room.core.shown].moves for room in rooms)
        if self._locked or moves != self._moves:
            self._moves, self._moved_at = moves, now
        self.stalled |= now - self._moved_at >= STALL
        awake = (person.room for person in self.people if person.room and person not in self._locked)
        was_waiting, self._waiting = self._waiting, any(room.election.stranded(room.now) for room in awake)
        if self._waiting:
            self.waits.append(1 + (self.waits.pop() if was_waiting else 0))
        return self.finished()

    def _change_route_later(self) -> None:
        person = self.rng.choice(self.people)
        seconds = self.rng.expovariate(1 / ROUTE_LASTS)
        self.net.later(seconds, lambda: self.net.route(person, not person.routed))
        self.net.later(seconds, self._change_route_later)

    def _lock_later(self, person: FakeBrowser) -> None:
        self.net.later(self.rng.expovariate(1 / AWAKE_FOR), partial(self._lock, person))

    def _lock(self, person: FakeBrowser) -> None:
        net, rng = self.net, self.rng
        seconds = LONG_LOCK if rng.random() < LONG_SHARE else rng.uniform(*LOCKED_FOR)
        warned = rng.random() >= UNWARNED_SHARE
        self.counts["locks" if warned else "locks with no warning"] += 1
        self._locked.add(person)
        net.lock(person, rng.uniform(0, 3) if warned else None)
        if seconds > LINKS_LAST:
            net.drop_links(person, rng.uniform(UNNOTICED, LINKS_LAST))
        net.later(seconds, partial(self._unlock, person))

    def _unlock(self, person: FakeBrowser) -> None:
        self._locked.remove(person)
        self.net.unlock(person)
        self._lock_later(person)
