"""One tab's part in keeping the log: following a host, replacing it, or being it.

1. `receive` and `tick` return the messages to send. What those depend on has been handed to the storage first.
2. Nothing is assumed of the network: any message may be lost, repeated, late or out of order, and whatever matters is
   said again until the log shows it.
"""

from __future__ import annotations

from collections.abc import Collection
from contextlib import suppress
from random import Random

from engine.game import Invalid
from engine.room import limits
from engine.room.clocks import Clocks, Pace
from engine.room.election import Election, attended
from engine.room.hosting import Hosting
from engine.room.ledger import Ledger
from engine.room.limits import NEVER
from engine.room.messages import HostStatus, Message, Outgoing, Presence, Status, member_of, read_status
from engine.room.reporting import Reporter
from engine.room.router import Router
from engine.room.storage import Persisted, RoomStorage
from engine.room.voters import Voters
from engine.room.wire import count, unpack, word


class Peer:
    def __init__(self, key: str, link: str, store: RoomStorage, rng: Random, pace: Pace, now: float) -> None:
        """`rng` must be unpredictable. `now` is in seconds, never runs back, and goes on counting between visits."""
        self.me, self.now, self._rng = member_of(key), now, rng
        self._stored = Persisted(store)
        visit = max(self._stored.number("visit") + 1, int(now))
        self._stored.note("visit", visit)
        self.router = Router(self.me, link, visit, f"{rng.getrandbits(64):016x}", now)
        self.core = self._stored.consensus(self.me)
        self.clocks = Clocks(self.ledger, pace)
        self.election, self._voters = Election(self.core, rng, now), Voters(self.core, self.router)
        self._hosting = Hosting(self.core, self.router, self.clocks, rng)
        self._reporter = Reporter(self.core, self.router, self._host_status)
        self.lane = self._reporter.lane
        self.born = self._stored.number("born")  # by this tab's clock; 0 until it has met the room
        self.online = False  # set by the carrier: a relay answers, so whoever is missing is the one who left
        self.presence: Presence = "awake"
        self.present: dict[str, Status] = {}
        self.name = self._stored.read("name", word, "")
        self.taking_seat = False
        self._showing: tuple[int, ...] = ()
        self._revealed: tuple[object, Collection[int]] = (None, ())  # the host's term and log, and what it said then
        self._acted_at, self._fetched_at = now, NEVER
        self._fetch_due = False

    @property
    def ledger(self) -> Ledger:
        return self.core.log

    @property
    def expired(self) -> bool:
        return bool(self.born) and self.now - self.born >= limits.LIFETIME

    @property
    def ended(self) -> bool:
        """For good: the carrier may stop."""
        return self.router.superseded or self.expired

    @property
    def lonely(self) -> bool:
        """Others are expected, and none is heard."""
        return not self.present and self.ledger.lobby.may_host != {self.me}

    @property
    def hosting(self) -> bool:
        return self.election.host == self.me and self.core.leading

    @property
    def revealed(self) -> Collection[int]:
        """The seats whose line-ups the host is holding back until it has them all."""
        if self.core.leading:
            return self._hosting.revealed
        return self._revealed[1] if self._revealed[0] == (self.core.term, self.ledger.tip.digest) else ()

    def screen_showing(self) -> tuple[int, ...]:
        """How far the first big screen that is in view has got. Nothing if there is none."""
        for screen in self.ledger.lobby.screens:
            status = self._reporter.said if screen == self.me else self.present.get(screen)
            if status and status.presence == "awake" and len(status.showing) == 2:
                return status.showing
        return ()

    # What the carrier tells it. After any but the last two, call `tick`.

    def connect(self, link: str) -> None:
        self.router.connect(link)

    def disconnect(self, link: str) -> None:
        self.router.disconnect(link)

    def rejoin(self) -> None:
        """Every link and socket has been dropped, and is being made afresh."""
        for link in list(self.router.links):
            self.disconnect(link)
        self.lane.rejoined()

    def hide(self) -> None:
        """The page is being hidden, and may be frozen at any moment."""
        if self.presence == "awake":
            self.presence = "hidden"

    def leave(self) -> None:
        """The page is being closed. The next messages are its last, unless `show` follows."""
        self.presence = "leaving"

    def show(self) -> None:
        self.presence, self.election.awake_since, self.router.heartbeat_due = "awake", self.now, True

    def receive(self, link: str, wire: str, now: float) -> list[Outgoing]:
        """`link` may be `LANE`. Nothing is sent on that until the next tick, so that one event answers a whole one."""
        self._advance(now)
        if not self.ended and (message := self.router.receive(link, wire, self.ledger.lobby.may_host)):
            try:
                if not self._read(message) and not self.router.heartbeat_due:
                    return self.router.collect()
            except Invalid:
                self.router.dropped["refused"] += 1
        self._act()
        return self.router.collect()

    def tick(self, now: float, lane_free: bool = False) -> list[Outgoing]:
        """Call a few times a second, and after anything that the person does. `lane_free`: an event can be spared."""
        self._advance(now)
        self._act()
        if not self.ended:
            self._reporter.on_lane(self.present, lane_free, self.hosting and bool(self._hosting.bots_due))
        return self.router.collect()

    def _advance(self, now: float) -> None:
        router, slept = self.router, now - self.now > limits.ASLEEP
        self.now = router.now = now
        if slept:
            self.election.woke(now)
            self._reporter.woke()
            self._acted_at = router.online_at = now
        if self.online:
            was_cut_off, router.online_at = now - router.online_at >= limits.LIVE, now
            if was_cut_off:
                self.lane.rejoined()
        router.superseded |= self._stored.number("visit") > router.visit

    def _read(self, message: Message) -> bool:
        """Whether there was any news in it."""
        if message.kind == "status":
            return self._hear(message.author, *read_status(message))
        if message.kind == "fetch":
            landmarks = [tuple(unpack(mark, count, word)) for mark in message.body.items(0, 20)]
            self._reporter.serve(message.author, self.core.common(landmarks))
        elif self.hosting:
            self._hosting.grant(message, self.now)
        return True

    def _hear(self, author: str, status: Status, hosted: HostStatus | None) -> bool:
        core, contact = self.core, self.router.contacts[author]
        news, contact.status = status != contact.status or author not in self.present, status
        before = core.raft, core.agreed
        self.election.hear(author, status, hosted and hosted.excerpt, self.now)
        if hosted and author == core.host and status.raft.term == core.term:
            if not self.born:
                self._set_born(self.now - hosted.age)
            self.election.since = hosted.since
            if status.raft.digest == self.ledger.tip.digest:
                self.clocks.copy(self.ledger, hosted.clocks)
                self._revealed = (core.term, status.raft.digest), hosted.revealed
            elif not self.ledger.holds(status.raft.length, status.raft.digest):
                self._fetch_due |= core.agreed > before[1] or self.now - self._fetched_at >= limits.RESEND
        return news or self._fetch_due or core.raft != before[0]

    def _set_born(self, born: float) -> None:
        self.born = max(int(born), 1)
        self._stored.note("born", self.born)

    def _act(self) -> None:
        if self.ended:
            return
        core, election, now = self.core, self.election, self.now
        present = self.present = self.router.present()
        election.slow = any(map(self.router.on_lane, core.log.tip.voters))
        if election.host and attended(present, self.presence):
            self.clocks.run(now - self._acted_at)
        showing, game = self.screen_showing(), self.ledger.game
        if showing and game and showing < (len(self.ledger.games), len(game.events)):
            self.clocks.hold()
        self._acted_at = now
        with suppress(Invalid):  # only a log that is full refuses its own host
            if not core.leading:
                election.act(present, False, self.presence, self._age(), now)
            if core.leading:
                self._host()
        self._stored.keep(core)
        self._reporter.on_links(self._status())  # first, since nobody reads a message from someone unproved
        if self._fetch_due and core.host and not core.leading:
            self._fetched_at = now
            self._reporter.send("fetch", core.landmarks(), core.host)
        self._fetch_due = False
        self._ask()

    def _host(self) -> None:
        election, present, now = self.election, self.present, self.now
        settled = now - election.awake_since >= limits.SETTLE
        self._voters.review(present, self.presence, settled, self.online, now)
        # Those on the lane have no vote, so a host that has lost its relays must wait for them of its own accord.
        cut_off = not (self.online or present) and any(one.on_lane for one in self.router.contacts.values())
        election.act(present, cut_off or self._voters.handing_over(self.presence, now), self.presence, self._age(), now)
        if self.hosting:
            self._hosting.work(present, election.awake_since, now)

    def _ask(self) -> None:
        """The place for a person's requests."""

    def _status(self) -> Status:
        core, election = self.core, self.election
        own = self.presence, election.goes_on, self.name, core.abstains, self.taking_seat, self._showing
        return Status(core.declared, election.host, *own)

    def _host_status(self, start: int, most_bytes: int) -> HostStatus:
        clocks, excerpt = self.clocks.tenths(self.ledger), self.core.excerpt(start, most_bytes)
        return HostStatus(self._age(), self.election.since, clocks, sorted(self.revealed), excerpt)

    def _age(self) -> int:
        return max(int(self.now - self.born), 0) if self.born else 0
