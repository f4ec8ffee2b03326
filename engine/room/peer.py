"""One tab's part in keeping the log: following a host, replacing it, or being it.

`receive` and `tick` return the letters to send. Nothing is assumed of the network: any letter may be lost, repeated,
late or out of order, and whatever matters is said again until the log shows it.
"""

from __future__ import annotations

from collections.abc import Sequence
from contextlib import suppress
from random import Random

from engine.game import Invalid
from engine.room import election, limits
from engine.room.clocks import Pace
from engine.room.hosting import Hosting
from engine.room.ledger import Ledger
from engine.room.letters import Letter, Outgoing, Status, member_of, read_status
from engine.room.post import NEVER, Post
from engine.room.replica import Replica
from engine.room.saved import Saved, Store


class Peer:
    def __init__(self, key: str, link: str, store: Store, rng: Random, pace: Pace, now: float) -> None:
        """`rng` must be unpredictable. `now` is in seconds, never runs back, and goes on counting between visits."""
        self.me, self.now = member_of(key), now
        self._rng, self._pace = rng, pace
        self._saved_state = Saved(store)
        visit = max(self._saved_state.number("visit") + 1, int(now))
        self._saved_state.note("visit", visit)
        self.post = Post(self.me, link, visit, f"{rng.getrandbits(96):024x}", now)
        self.replica = Replica(self._saved_state)
        self.born = self._saved_state.number("born")  # by this tab's clock; 0 until it has met the room
        self.online = False  # set by the carrier: a relay answers, so whoever is missing is the one who left
        self.host = ""  # followed or, while not `led`, voted for
        self.led = self.hidden = False
        self.hosting: Hosting | None = None
        self._was_led = False
        self._awake_since = now
        self._greeted_at = self._fetched_at = NEVER
        self._said: object = None
        self._sent = len(self.ledger)

    @property
    def ledger(self) -> Ledger:
        return self.replica.ledger

    @property
    def seat(self) -> int | None:
        return self.ledger.lobby.seat_of(self.me)

    @property
    def expired(self) -> bool:
        return bool(self.born) and self.now - self.born >= limits.LIFETIME

    @property
    def ended(self) -> bool:
        return self.expired or self.post.superseded or self.me in self.ledger.removed

    @property
    def lonely(self) -> bool:
        """Others are expected, and none is heard."""
        return not self.post.present() and self.ledger.lobby.members != [self.me]

    def connect(self, link: str) -> None:
        self.post.connect(link)

    def disconnect(self, link: str) -> None:
        self.post.disconnect(link)

    def hide(self) -> None:
        """The page is being hidden, and may be frozen at any moment."""
        self.hidden = True

    def show(self) -> None:
        self.hidden = False

    def receive(self, link: str, wire: str, now: float) -> list[Outgoing]:
        elapsed = self._advance(now)
        if not self.ended and (letter := self.post.receive(link, wire, self.ledger.lobby.members)):
            try:
                self._read(letter)
            except Invalid:
                self.post.dropped["refused"] += 1
        return self._act(elapsed)

    def tick(self, now: float) -> list[Outgoing]:
        """Call a few times a second, and after anything that the person does."""
        return self._act(self._advance(now))

    def _advance(self, now: float) -> float:
        elapsed = now - self.now
        self.now = self.post.now = now
        self.post.superseded |= self._saved_state.number("visit") > self.post.visit
        if elapsed <= limits.ASLEEP:
            return elapsed
        self._awake_since, self._was_led = now, False
        if self.hosting:
            self.hosting.woke(now)
        return 0

    def _read(self, letter: Letter) -> None:
        author = letter.author
        if letter.kind == "status":
            status = self.post.contacts[author].status = read_status(letter.body)
            self._choose_host(self.post.present())
            if self.hosting:
                self.hosting.hear(author, status, self.now)
            elif self.led and author == self.host:
                self._follow(status, letter.lines)
        elif letter.kind == "fetch":
            if self.hosting and self.hosting.may_fetch(author, self.now):
                start = self.replica.common(letter.body)
                self.post.send("status", self._status(start), author, self.replica.page(start))
        elif author in self.ledger.removed:
            return
        elif letter.kind == "go-on" and self.host == self.me and author in self.ledger.lobby.members:
            if not (self.hosting and self.hosting.running):
                (self.hosting or self._lead()).go_on_without_the_absent(self.post.present())
        elif self.hosting:
            self.hosting.grant(letter, self.now)

    def _follow(self, status: Status, lines: Sequence[str]) -> None:
        if not self.born:
            self._set_born(self.now - status.age)
        before = self.replica.agreed
        self.replica.take(status, lines)
        behind = not self.ledger.holds(status.length, status.digest)
        if behind and (self.replica.agreed > before or self.now - self._fetched_at >= limits.RESEND):
            self._fetched_at = self.now
            self.post.send("fetch", self.replica.landmarks(), self.host)

    def _set_born(self, born: float) -> None:
        self.born = max(int(born), 1)
        self._saved_state.note("born", self.born)

    def _choose_host(self, present: dict[str, Status]) -> None:
        ledger = self.ledger
        if self.led and not self.hosting and self._host_stands():
            return
        leaders = [member for member, status in present.items() if status.leading and member not in ledger.removed]
        if self.hosting and not leaders:
            return
        statuses = present | {self.me: self._status()}
        strengths = {member: election.strength(member, statuses, ledger) for member in (*leaders, self.me)}
        best = max(leaders, key=strengths.__getitem__, default="")
        if self.hosting:
            if strengths[best] > strengths[self.me]:
                self._turn_to(best, led=True)
        elif best and self.seat is not None and strengths[best][:2] < (1, self.replica.moves):
            self._lead()  # someone went on alone from an older point than I was shown
        elif best:
            self._turn_to(best, led=True)
        else:
            self._turn_to(election.candidate(statuses, ledger), led=False)
            votes = {self.me, *election.backers(self.me, present)}
            settled = self.now - self._awake_since >= limits.SETTLE or votes.issuperset(ledger.voters)
            if (
                self.host == self.me
                and settled
                and election.enough(votes, ledger.voters, self._was_led and self.online)
            ):
                self._lead()

    def _host_stands(self) -> bool:
        """A guest stays with its host for as long as that is heard to lead, so nobody can seize a working room."""
        contact = self.post.contacts.get(self.host)
        if contact is None or (contact.status and not contact.status.leading):
            return False
        return self.now - max(contact.proved_at, self._awake_since) < limits.SILENCE

    def _turn_to(self, host: str, led: bool) -> None:
        if (host, led) != (self.host, self.led):
            self.host, self.led, self.hosting = host, led, None
            self.replica.agreed, self._fetched_at = 0, NEVER
            self._was_led |= led

    def _lead(self) -> Hosting:
        def last_heard(member: str) -> float:
            return max(self.post.last_heard(member), self._awake_since - limits.LIVE)

        self._turn_to(self.me, led=True)
        self._sent = len(self.ledger)
        hosting = self.hosting = Hosting(self.me, self.ledger, self._rng, self._pace, last_heard)
        hosting.begin_term(0)
        return hosting

    def _act(self, elapsed: float) -> list[Outgoing]:
        if self.ended:
            if not self.post.superseded:
                self.replica.save()
            return []
        present = self.post.present()
        with suppress(Invalid):  # only a log that is full refuses its own host
            self._choose_host(present)
            if self.hosting:
                self.replica.shown = self.hosting.work(present, self.replica.shown, self.online, elapsed, self.now)
        self.replica.save()
        self._report()
        self._ask()
        return self.post.collect()

    def _ask(self) -> None:
        """The place for a person's requests."""

    def _report(self) -> None:
        hosting = self.hosting
        saying = (self.host, self.led, self.ledger.digest, hosting and (self.replica.shown, hosting.running))
        greeting = self.post.greeting_due or self.now - self._greeted_at >= limits.HEARTBEAT
        if saying == self._said and not greeting:
            return
        start = self._sent if hosting else len(self.ledger)
        status, lines = self._status(start), self.replica.page(start)
        if greeting:
            self._greeted_at = self.now
            self.post.greet(status, lines)
        else:
            self.post.send("status", status, self.host if self.led and not hosting else "", lines)
        self._said, self._sent = saying, len(self.ledger)

    def _status(self, start: int = 0) -> Status:
        ledger, hosting = self.ledger, self.hosting
        clocks = []
        if hosting and hosting.running:
            left = hosting.clocks.left()
            clocks = [max(int(10 * left[seat]), 0) if seat in left else -1 for seat in range(6)]
        return Status(
            host=self.host,
            leading=hosting is not None,
            seated=self.seat is not None,
            epoch=ledger.epoch,
            length=len(ledger),
            digest=ledger.digest,
            shown=self.replica.shown,
            moves=self.replica.moves,
            age=max(int(self.now - self.born), 0) if self.born else 0,
            clocks=clocks,
            start=start,
            base=ledger.points[start].digest,
        )
