"""Gets messages to everyone, over whatever links there are, and knows who is here.

A link is the carrier's name for one tab, new on every load. A member is a key, which lasts.

1. A message is handed on only if it is its author's newest, and the author has signed this visit's challenge.
2. Not every two tabs can connect, so a message is passed to each neighbour who has no working link to its author.
3. Over links, a member is present while their heartbeats keep coming. On the lane, which has none, they are present
   until they leave a call unanswered. A member heard over links is never counted as on the lane.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from engine.game import Invalid
from engine.room import limits
from engine.room.limits import LIVE, NEVER, TokenBucket
from engine.room.messages import LANE, Hello, Message, OtherVersion, Outgoing, Status, read_message, write_message


@dataclass
class Contact:
    visit: int
    link: str
    number: int = -1
    challenge: str = ""
    status: Status | None = None
    linked: bool = False  # has a working link to anyone else
    heard_at: float = NEVER  # a heartbeat
    proved: bool = False  # has signed our challenge, in their latest heartbeat
    proved_at: float = NEVER
    on_lane: bool = False
    lane_at: float = NEVER
    called_at: float | None = None  # on the lane, with no answer yet


class Link:
    def __init__(self) -> None:
        self.allowance = TokenBucket(limits.MESSAGE_BURST, limits.MESSAGES_PER_SECOND)
        self.heard_at = NEVER
        self.reaches: list[str] | None = None
        self.other_version = ""


class Router:
    def __init__(self, me: str, link: str, visit: int, challenge: str, now: float) -> None:
        self.now = self.online_at = now
        self.me, self.link, self.visit, self.challenge = me, link, visit, challenge
        self.contacts: dict[str, Contact] = {}
        self.links: dict[str, Link] = {}
        self.dropped: Counter[str] = Counter()
        self.heartbeat_due = True
        self.called = False  # someone on the lane wants an answer
        self.superseded = False  # this seat was opened again, in another tab
        self.turned_away = False
        self._lane = Link()
        self._number = 0
        self._outbox: list[Outgoing] = []

    def connect(self, link: str) -> None:
        self.links[link] = Link()
        self.heartbeat_due = True

    def disconnect(self, link: str) -> None:
        self.links.pop(link, None)
        self.heartbeat_due = True
        for contact in self.contacts.values():
            if contact.link == link:
                contact.proved = False

    # Who is here.

    def present(self) -> dict[str, Status]:
        """The others who can hear us and be heard, with what they last said of themselves."""
        return {
            member: contact.status
            for member, contact in self.contacts.items()
            if contact.status and ((contact.proved and self.now - contact.proved_at < LIVE) or self.on_lane(member))
        }

    def on_lane(self, member: str) -> bool:
        """Whether they are present, and by the lane alone."""
        contact = self.contacts.get(member)
        if not (contact and contact.on_lane) or self.now - self.online_at >= LIVE or self.has_left(member):
            return False
        return self.now - self.last_heard(member) < limits.LANE_LIVE

    def has_left(self, member: str) -> bool:
        status = self.contacts[member].status if member in self.contacts else None
        return status is not None and status.presence == "leaving"

    def last_heard(self, member: str) -> float:
        """On the lane, silence counts only from a call."""
        contact = self.contacts.get(member)
        if contact is None:
            return NEVER
        if contact.on_lane and not self.has_left(member):
            return self.online_at if contact.called_at is None else contact.called_at
        return max(contact.proved_at, contact.lane_at)

    @property
    def working_links(self) -> list[str]:
        return [name for name, link in self.links.items() if self.now - link.heard_at < LIVE]

    @property
    def other_version(self) -> str:
        links = (*self.links.values(), self._lane)
        return min((link.other_version for link in links if link.other_version), default="")

    # Sending.

    def send(self, kind: str, body: Sequence[object], to: str = "", lines: Sequence[str] = ()) -> None:
        links = (self.link,) if to == self.me else self._direct(to) or tuple(self.links)
        self._send(links, None, kind, body, to, lines)

    def send_heartbeat(self, status: Sequence[object], lines: Sequence[str]) -> None:
        heard = [contact.challenge for contact in self.contacts.values() if self.now - contact.heard_at < LIVE]
        self.heartbeat_due = False
        self._send(tuple(self.links), self._hello(heard, []), "status", status, "", lines)

    def send_on_lane(self, kind: str, body: Sequence[object], to: str, lines: Sequence[str] = ()) -> None:
        self._send((LANE,), None, kind, body, to, lines)

    def open_event(self, status: Sequence[object], lines: Sequence[str], calls: Collection[str]) -> None:
        """The first message of each event on the lane. It calls these members, and everyone who is not present."""
        known = sorted(self.contacts.values(), key=lambda contact: -max(contact.heard_at, contact.lane_at))
        heard = [contact.challenge for contact in known[: 2 * limits.PEOPLE]]
        spared = [self.contacts[member].challenge for member in self.present() if member not in calls]
        for member in calls:
            self._note_call(self.contacts[member])
        self.called = False
        self._send((LANE,), self._hello(heard, spared), "status", status, "", lines)

    def collect(self) -> list[Outgoing]:
        sends, self._outbox = self._outbox, []
        return sends

    def _hello(self, heard: list[str], spared: list[str]) -> Hello:
        return Hello(self.challenge, heard, self.working_links, self._full(), spared)

    def _send(
        self, links: tuple[str, ...], hello: Hello | None, kind: str, body: object, to: str, lines: Sequence[str]
    ) -> None:
        self._number += 1
        if links:
            head = [self.visit, self._number, self.link, to, hello, kind, body]
            self._outbox.append(Outgoing(links, write_message(head, lines)))

    def _direct(self, member: str) -> tuple[str, ...]:
        """The member's own link, if it works both ways."""
        name = self.contacts[member].link if member in self.contacts else ""
        link = self.links.get(name)
        return (name,) if link and self.now - link.heard_at < LIVE and self.link in (link.reaches or ()) else ()

    def _pass_on(self, message: Message, source: str) -> None:
        if message.to == self.me:
            return
        onward = tuple(
            name
            for name, link in self.links.items()
            if link.reaches is not None and message.link not in link.reaches and name not in (source, message.link)
        )
        if links := self._direct(message.to) or onward:
            self._outbox.append(Outgoing(links, message.wire, sign=False))

    # Receiving.

    def receive(self, source: str, wire: str, seated: Collection[str]) -> Message | None:
        """The message, if it is new, meant for us, and from someone who has proved to be here."""
        if source == self.link:
            return read_message(wire)
        if (message := self._read(source, wire)) is None:
            return None
        if message.author == self.me:
            self.superseded |= message.visit > self.visit
            return None
        contact = self._contact(message, seated)
        if contact is None or (message.visit, message.number) <= (contact.visit, contact.number):
            self.called |= contact is None and source == LANE and bool(message.hello)  # to say that the room is full
            self.dropped["stale"] += 1
            return None
        contact.number = message.number
        proved = self._by_lane(contact, message.hello) if source == LANE else self._by_link(contact, message, source)
        if hello := message.hello:
            contact.challenge, contact.linked = hello.challenge, bool({*hello.links} - {self.link})
            self.turned_away = hello.full and not any(one.proved or one.on_lane for one in self.contacts.values())
        return message if proved and message.to in ("", self.me) else None

    def _read(self, source: str, wire: str) -> Message | None:
        link = self._lane if source == LANE else self.links.get(source)
        if link is None or not link.allowance.spend(self.now, 1 + len(wire) // limits.BYTES_PER_MESSAGE):
            self.dropped["flood"] += 1
            return None
        try:
            message = read_message(wire)
        except Invalid as error:
            if isinstance(error, OtherVersion):
                self.called |= source == LANE and not link.other_version  # once, so that they learn of it too
                link.other_version = "newer" if error.newer else "older"
            self.dropped["malformed"] += 1
            return None
        if source in (message.link, LANE):
            link.heard_at, link.other_version = self.now, ""
            if message.hello:
                link.reaches = message.hello.links
        return message

    def _contact(self, message: Message, seated: Collection[str]) -> Contact | None:
        known = self.contacts.get(message.author)
        if known and message.visit <= known.visit:
            return known
        if not message.hello or (not known and message.author not in seated and self._full()):
            return None
        if len(self.contacts) > 4 * limits.PEOPLE:
            del self.contacts[min(self.contacts, key=self.last_heard)]
        contact = Contact(message.visit, message.link, proved_at=self.last_heard(message.author))
        self.contacts[message.author] = contact
        return contact

    def _by_link(self, contact: Contact, message: Message, source: str) -> bool:
        self._pass_on(message, source)
        if message.hello:
            proved = self.challenge in message.hello.heard
            self.heartbeat_due |= self.now - contact.heard_at >= LIVE or (proved and not contact.proved)
            contact.heard_at, contact.proved = self.now, proved
        if contact.proved:
            contact.proved_at, contact.on_lane, contact.called_at = self.now, False, None
        return contact.proved

    def _by_lane(self, contact: Contact, hello: Hello | None) -> bool:
        if hello:
            proved, called = self.challenge in hello.heard, self.challenge not in hello.spared
            if not called and contact.proved and self.now - contact.proved_at < limits.PROMPT:
                return False  # meant for others, and the links bring it sooner
            self.called |= called and (proved or not hello.full)
            contact.on_lane, contact.lane_at, contact.called_at = proved, self.now, None
            for other in self.contacts.values() if proved and hello.spared else ():
                if other is not contact and other.challenge not in hello.spared:
                    self._note_call(other)  # everyone hears the answer, so one call serves all
        return contact.on_lane

    def _note_call(self, contact: Contact) -> None:
        if contact.on_lane and contact.called_at is None:
            contact.called_at = self.now

    def _full(self) -> bool:
        here = (self.now - one.heard_at < LIVE or self.on_lane(member) for member, one in self.contacts.items())
        return 1 + sum(here) >= limits.PEOPLE
