"""Gets letters to everyone, over whatever links there are, and knows who is here.

A link is the carrier's name for one tab, new on every load. A member is a key, which lasts. Not every two tabs can
connect, so a letter is passed on to each neighbour who has no working link to its author.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from engine.game import Invalid
from engine.room import limits
from engine.room.letters import Greeting, Letter, OtherVersion, Outgoing, Status, read_letter, write_letter
from engine.room.limits import LIVE, TokenBucket

NEVER = float("-inf")


@dataclass
class Contact:
    visit: int
    link: str
    number: int = -1
    challenge: str = ""
    heard_at: float = NEVER
    proved: bool = False  # has signed our challenge, in their latest greeting
    proved_at: float = NEVER
    status: Status | None = None


class Link:
    def __init__(self) -> None:
        self.allowance = TokenBucket(limits.LETTER_BURST, limits.LETTERS_PER_SECOND)
        self.heard_at = NEVER
        self.reaches: list[str] | None = None
        self.other_version = ""


class Post:
    def __init__(self, me: str, link: str, visit: int, challenge: str, now: float) -> None:
        self.now = now
        self.me, self.link, self.visit, self.challenge = me, link, visit, challenge
        self.contacts: dict[str, Contact] = {}
        self.links: dict[str, Link] = {}
        self.dropped: Counter[str] = Counter()
        self.greeting_due = True
        self.superseded = False  # this seat was opened again, in another tab
        self.turned_away = False
        self._number = 0
        self._outbox: list[Outgoing] = []

    def connect(self, link: str) -> None:
        self.links[link] = Link()
        self.greeting_due = True

    def disconnect(self, link: str) -> None:
        self.links.pop(link, None)
        self.greeting_due = True
        for contact in self.contacts.values():
            if contact.link == link:
                contact.proved = False

    def present(self) -> dict[str, Status]:
        """The others who can hear us and be heard, with what they last said of themselves."""
        return {
            member: contact.status
            for member, contact in self.contacts.items()
            if contact.proved and contact.status and self.now - contact.proved_at < LIVE
        }

    def has_left(self, member: str) -> bool:
        status = self.contacts[member].status if member in self.contacts else None
        return status is not None and status.presence == "leaving"

    def last_heard(self, member: str) -> float:
        return self.contacts[member].proved_at if member in self.contacts else NEVER

    def send(self, kind: str, body: Sequence[object], to: str = "", lines: Sequence[str] = ()) -> None:
        self._send(None, kind, body, to, lines)

    def greet(self, status: Sequence[object], lines: Sequence[str]) -> None:
        heard = [contact.challenge for contact in self.contacts.values() if self.now - contact.heard_at < LIVE]
        working = [name for name, link in self.links.items() if self.now - link.heard_at < LIVE]
        self.greeting_due = False
        self._send(Greeting(self.challenge, heard, working, self._full()), "status", status, "", lines)

    def collect(self) -> list[Outgoing]:
        sends, self._outbox = self._outbox, []
        return sends

    def receive(self, source: str, wire: str, seated: Collection[str]) -> Letter | None:
        """The letter, if it is new, meant for us, and from someone who has proved to be here."""
        link = self.links.get(source)
        if source == self.link:
            return read_letter(wire)
        if link is None or not link.allowance.spend(self.now, 1 + len(wire) // limits.BYTES_PER_LETTER):
            self.dropped["flood"] += 1
            return None
        try:
            letter = read_letter(wire)
        except Invalid as error:
            if isinstance(error, OtherVersion):
                link.other_version = "newer" if error.newer else "older"
            self.dropped["malformed"] += 1
            return None
        if letter.link == source:
            link.heard_at, link.other_version = self.now, ""
            if letter.greeting:
                link.reaches = letter.greeting.links
        if letter.author == self.me:
            self.superseded |= letter.visit > self.visit
            return None
        contact = self._contact(letter, seated)
        if contact is None or (letter.visit, letter.number) <= (contact.visit, contact.number):
            self.dropped["stale"] += 1
            return None
        contact.number = letter.number
        self._pass_on(letter, source)
        if letter.greeting:
            self._hear(contact, letter.greeting)
        if not contact.proved or letter.to not in ("", self.me):
            return None
        contact.proved_at = self.now
        return letter

    def _contact(self, letter: Letter, seated: Collection[str]) -> Contact | None:
        known = self.contacts.get(letter.author)
        if known and letter.visit <= known.visit:
            return known
        if not letter.greeting or (not known and letter.author not in seated and self._full()):
            return None
        if len(self.contacts) > 4 * limits.PEOPLE:
            del self.contacts[min(self.contacts, key=lambda member: self.contacts[member].heard_at)]
        contact = self.contacts[letter.author] = Contact(letter.visit, letter.link)
        if known:
            contact.proved_at = known.proved_at
        return contact

    def _hear(self, contact: Contact, greeting: Greeting) -> None:
        proved = self.challenge in greeting.heard
        self.greeting_due |= self.now - contact.heard_at >= LIVE or (proved and not contact.proved)
        contact.challenge, contact.heard_at, contact.proved = greeting.challenge, self.now, proved
        self.turned_away = greeting.full and not any(other.proved for other in self.contacts.values())

    def _full(self) -> bool:
        return 1 + sum(self.now - contact.heard_at < LIVE for contact in self.contacts.values()) >= limits.PEOPLE

    def _direct(self, member: str) -> tuple[str, ...]:
        """The member's own link, if it works both ways."""
        name = self.contacts[member].link if member in self.contacts else ""
        link = self.links.get(name)
        return (name,) if link and self.now - link.heard_at < LIVE and self.link in (link.reaches or ()) else ()

    def _pass_on(self, letter: Letter, source: str) -> None:
        if letter.to == self.me:
            return
        onward = tuple(
            name
            for name, link in self.links.items()
            if link.reaches is not None and letter.link not in link.reaches and name not in (source, letter.link)
        )
        if links := self._direct(letter.to) or onward:
            self._outbox.append(Outgoing(links, letter.wire, sign=False))

    def _send(self, greeting: Greeting | None, kind: str, body: object, to: str, lines: Sequence[str]) -> None:
        self._number += 1
        if links := (self.link,) if to == self.me else self._direct(to) or tuple(self.links):
            head = [self.visit, self._number, self.link, to, greeting, kind, body]
            self._outbox.append(Outgoing(links, write_letter(head, lines)))
