"""One tab's part in keeping the log: following a host, replacing it, or being it.

`receive` and `tick` return the letters to send. Nothing is assumed of the network: any letter may be lost, repeated,
late or out of order, and whatever matters is said again until the log shows it.
"""

from __future__ import annotations

from collections import defaultdict
from contextlib import suppress
from random import Random

from engine.game import Invalid
from engine.room import limits
from engine.room.clocks import Clocks, Pace
from engine.room.election import Election, attended
from engine.room.hosting import Hosting
from engine.room.ledger import Ledger
from engine.room.letters import Hosted, Letter, Outgoing, Presence, Status, member_of, read_status, write_status
from engine.room.limits import TokenBucket
from engine.room.post import NEVER, Post
from engine.room.saved import Saved, Store
from engine.room.voters import Voters
from engine.room.wire import count, unpack, word


class Peer:
    def __init__(self, key: str, link: str, store: Store, rng: Random, pace: Pace, now: float) -> None:
        """`rng` must be unpredictable. `now` is in seconds, never runs back, and goes on counting between visits."""
        self.me, self.now, self._rng = member_of(key), now, rng
        self._saved = Saved(store)
        visit = max(self._saved.number("visit") + 1, int(now))
        self._saved.note("visit", visit)
        self.post = Post(self.me, link, visit, f"{rng.getrandbits(64):016x}", now)
        self.core = self._saved.consensus(self.me)
        self.clocks = Clocks(self.ledger, pace)
        self.election, self._voters = Election(self.core, rng, now), Voters(self.core, self.post)
        self._hosting = Hosting(self.core, self.post, self.clocks, rng)
        self.born = self._saved.number("born")  # by this tab's clock; 0 until it has met the room
        self.online = False  # set by the carrier: a relay answers, so whoever is missing is the one who left
        self.presence: Presence = "awake"
        self.present: dict[str, Status] = {}
        self.name = self._saved.read("name", word, "")
        self._showing: tuple[int, ...] = ()
        self._pages: dict[str, TokenBucket] = defaultdict(
            lambda: TokenBucket(limits.PAGE_BURST, limits.PAGES_PER_SECOND)
        )
        self._acted_at = now
        self._greeted_at = self._fetched_at = self._said_at = NEVER
        self._said: Status | None = None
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
        return self.post.superseded or self.expired

    @property
    def lonely(self) -> bool:
        """Others are expected, and none is heard."""
        return not self.present and self.ledger.lobby.may_host != {self.me}

    @property
    def hosting(self) -> bool:
        return self.election.host == self.me and self.core.leading

    # What the carrier tells it. After any but the last two, call `tick`.

    def connect(self, link: str) -> None:
        self.post.connect(link)

    def disconnect(self, link: str) -> None:
        self.post.disconnect(link)

    def hide(self) -> None:
        """The page is being hidden, and may be frozen at any moment."""
        if self.presence == "awake":
            self.presence = "hidden"

    def leave(self) -> None:
        """The page is being closed. The next letters are its last, unless `show` follows."""
        self.presence = "leaving"

    def show(self) -> None:
        """The page is in view again, and its links are being made afresh."""
        self.presence, self.election.awake_since, self.post.greeting_due = "awake", self.now, True

    def receive(self, link: str, wire: str, now: float) -> list[Outgoing]:
        self._advance(now)
        if not self.ended and (letter := self.post.receive(link, wire, self.ledger.lobby.may_host)):
            try:
                if not self._read(letter) and not self.post.greeting_due:
                    return self.post.collect()
            except Invalid:
                self.post.dropped["refused"] += 1
        return self._act()

    def tick(self, now: float) -> list[Outgoing]:
        """Call a few times a second, and after anything that the person does."""
        self._advance(now)
        return self._act()

    def _advance(self, now: float) -> None:
        if now - self.now > limits.ASLEEP:
            self.election.woke(now)
            self._acted_at = now
        self.now = self.post.now = now
        self.post.superseded |= self._saved.number("visit") > self.post.visit

    def _read(self, letter: Letter) -> bool:
        """Whether there was any news in it."""
        if letter.kind == "status":
            return self._hear(letter.author, *read_status(letter))
        if letter.kind == "fetch":
            if self.core.leading and self._pages[letter.author].spend(self.now):
                start = self.core.common([tuple(unpack(mark, count, word)) for mark in letter.body.items(0, 20)])
                hosted = self._hosted(start)
                self.post.send("status", write_status(self._status(), hosted), letter.author, hosted.page.lines)
        elif self.hosting:
            self._hosting.grant(letter, self.now)
        return True

    def _hear(self, author: str, status: Status, hosted: Hosted | None) -> bool:
        core, contact = self.core, self.post.contacts[author]
        news, contact.status = status != contact.status or author not in self.present, status
        before = core.standing, core.agreed
        self.election.hear(author, status, hosted and hosted.page, self.now)
        if hosted and author == core.host and status.standing.term == core.term:
            if not self.born:
                self._set_born(self.now - hosted.age)
            self.election.since = hosted.since
            if status.standing.digest == self.ledger.tip.digest:
                self.clocks.copy(self.ledger, hosted.clocks)
            elif not self.ledger.holds(status.standing.length, status.standing.digest):
                self._fetch_due |= core.agreed > before[1] or self.now - self._fetched_at >= limits.RESEND
        return news or self._fetch_due or core.standing != before[0]

    def _fetch(self) -> None:
        if self._fetch_due and self.core.host:
            self._fetched_at = self.now
            self.post.send("fetch", self.core.landmarks(), self.core.host)
        self._fetch_due = False

    def _set_born(self, born: float) -> None:
        self.born = max(int(born), 1)
        self._saved.note("born", self.born)

    def _act(self) -> list[Outgoing]:
        if self.ended:
            return []
        core, election, now = self.core, self.election, self.now
        present = self.present = self.post.present()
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
        self._saved.keep(core)
        self._report()  # first, since nobody reads a letter from someone who has not greeted them
        self._fetch()
        self._ask()
        return self.post.collect()

    def _host(self) -> None:
        election, present, now = self.election, self.present, self.now
        settled = now - election.awake_since >= limits.SETTLE
        self._voters.review(present, self.presence, settled, self.online, now)
        election.act(present, self._voters.handing_over(self.presence, now), self.presence, self._age(), now)
        if self.hosting:
            self._hosting.work(present, election.awake_since, now)

    def screen_showing(self) -> tuple[int, ...]:
        """How far the first big screen that is in view has got. Nothing if there is none."""
        for screen in self.ledger.lobby.screens:
            status = self._said if screen == self.me else self.present.get(screen)
            if status and status.presence == "awake" and len(status.showing) == 2:
                return status.showing
        return ()

    def _ask(self) -> None:
        """The place for a person's requests."""

    def _report(self) -> None:
        core, now, said, status = self.core, self.now, self._said, self._status()
        greeting = self.post.greeting_due or now - self._greeted_at >= limits.HEARTBEAT
        unheard = core.leading and core.shown < len(core.log) and now - self._said_at >= limits.RESEND
        if status == said and not (greeting or unheard):
            return
        if core.leading:
            start = said.standing.length if said and said.standing.term == core.term else len(core.log) - 1
            if unheard or not status.host:
                start = min(start, *(core.holds.get(voter, start) for voter in core.log.tip.voters))
            hosted = self._hosted(min(start, len(core.log)))
            body, lines, to = write_status(status, hosted), hosted.page.lines, ""
        else:
            body, lines, to = write_status(status, None), (), ""
            if said and status[1:] == said[1:] and status.host and status.standing.term == said.standing.term:
                to = status.host  # only the log has changed, and the others can wait for a heartbeat
                receipt = status.standing.digest != said.standing.digest and self.me in core.log.lobby.may_host
                if not (receipt or greeting):
                    return
        self._said, self._said_at = status, now
        if greeting:
            self._greeted_at = now
            self.post.greet(body, lines)
        else:
            self.post.send("status", body, to, lines)

    def _status(self) -> Status:
        election = self.election
        return Status(self.core.standing, election.host, self.presence, election.goes_on, self.name, self._showing)

    def _hosted(self, start: int) -> Hosted:
        return Hosted(self._age(), self.election.since, self.clocks.tenths(self.ledger), self.core.page(start))

    def _age(self) -> int:
        return max(int(self.now - self.born), 0) if self.born else 0
