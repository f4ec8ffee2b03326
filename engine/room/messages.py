"""What peers send each other.

On the wire a message is `KEY.SIGNATURE.TEXT`. The text is one line of JSON, then any lines of the log that it encloses.

1. A person's answer or request enters the log as the whole signed message, so no host can make one up.
2. The standard library has no signatures, so they are the carrier's job: it signs what asks for it, and hands over a
   message only if the signature on it, and on each enclosed line that does not start with `[`, is good.
3. The version comes first in every protocol, so that any two can tell which of them must update.
"""

from __future__ import annotations

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from engine.editions import RULES
from engine.game.setup import MAX_PLAYERS
from engine.room.consensus import Excerpt, RaftState
from engine.room.limits import MESSAGE_BYTES
from engine.room.wire import Denied, Field, count, digest_of, encode, read_json, unpack, word, words

PROTOCOL = "3"
VERSION = f"{PROTOCOL}.{RULES}"  # peers must agree on the protocol and on the rules
LOGGED = ("2.", "3.")  # the protocols whose lines a stored log may hold
LANE = "lane"  # in place of a link

Presence: TypeAlias = Literal["awake", "hidden", "leaving"]


class OtherVersion(Denied):
    def __init__(self, version: str) -> None:
        super().__init__("other-version")
        self.newer = [part.zfill(9) for part in version.split(".")] > [part.zfill(9) for part in VERSION.split(".")]


class Outgoing(NamedTuple):
    links: tuple[str, ...]  # may name this tab's own, for a message that it needs back with a signature
    text: str
    sign: bool = True  # False for someone else's message, passed on as it came


class Hello(NamedTuple):
    """Comes with each heartbeat, and opens each event on the lane."""

    challenge: str  # new for every visit; whoever signs it back is here now, and no recording
    heard: list[str]  # the others' challenges
    links: list[str]  # the links that work
    full: bool
    spared: list[str]  # on the lane: the challenges of those who need not answer


class Status(NamedTuple):
    raft: RaftState
    host: str  # whom the writer sticks to; a host names itself unless it is stuck or handing over
    presence: str
    goes_on: bool  # this person has pressed Go on
    name: str
    abstains: bool  # can't store its votes
    taking_seat: bool  # from another device
    showing: tuple[int, ...]  # from a big screen: the game, and how many of its events it has shown

    @property
    def away(self) -> bool:
        return self.presence != "awake"


class HostStatus(NamedTuple):
    """What a host adds to its status."""

    age: int  # the room's
    since: int  # the age from which it has run without a break
    clocks: list[tuple[int, int]]  # seat, and tenths of a second left
    revealed: list[int]  # the seats whose line-ups it is holding back
    excerpt: Excerpt


class Message(NamedTuple):
    author: str
    visit: int  # rises with every page load
    number: int  # rises with every message
    link: str  # the author's own
    to: str  # empty for everyone
    hello: Hello | None
    kind: str
    body: Field
    lines: list[str]
    wire: str


@lru_cache(maxsize=64)
def member_of(key: str) -> str:
    """The name by which the room knows a public key."""
    return digest_of(key)[:24]


def write_message(head: Sequence[object], lines: Sequence[str]) -> str:
    return "\n".join([encode([VERSION, *head]), *lines])


@lru_cache(maxsize=64)  # one message can come by several links
def read_message(wire: str, versions: tuple[str, ...] = ()) -> Message:
    """A stored line need only start with one of `versions`, so that it outlasts a change of rules."""
    if len(wire) > MESSAGE_BYTES or not wire.isascii():
        raise Denied("too-large-or-not-ascii")
    first, *lines = wire.split("\n")
    key, _, rest = first.partition(".")
    head = read_json(rest.partition(".")[2]).items(1, 20)
    theirs = word(head[0])
    if not (theirs.startswith(versions) if versions else theirs == VERSION):
        raise OtherVersion(theirs)
    if len(head) != 8:
        raise Denied("not-a-message")
    _, visit, number, link, to, given, kind, body = head
    hello = None if given.value is None else _read_hello(encode(given.value))
    return Message(
        member_of(key), count(visit), count(number), word(link), word(to), hello, word(kind), body, lines, wire
    )


def read_line(line: str) -> Message:
    return read_message(line, LOGGED)


def write_status(status: Status, hosted: HostStatus | None) -> list[object]:
    return [status, hosted and [*hosted[:4], hosted.excerpt.start, hosted.excerpt.base]]


def read_status(message: Message) -> tuple[Status, HostStatus | None]:
    status, hosted = _read_status(message.body)
    return status, hosted and hosted._replace(excerpt=hosted.excerpt._replace(lines=message.lines))


@lru_cache(maxsize=64)
def _read_status(body: Field) -> tuple[Status, HostStatus | None]:
    def clocks(field: Field) -> list[tuple[int, int]]:
        return [tuple(unpack(clock, count, count)) for clock in field.items(0, MAX_PLAYERS)]

    def seats(field: Field) -> list[int]:
        return [count(seat) for seat in field.items(0, MAX_PLAYERS)]

    own, more = body.items(2, 2)
    status = _read_own_status(encode(own.value))
    if more.value is None:
        return status, None
    age, since, left, revealed, start, base = unpack(more, count, count, clocks, seats, count, word)
    return status, HostStatus(age, since, left, revealed, Excerpt(start, base))


# Most heartbeats say what the last one said, and checking costs more than remembering.
@lru_cache(maxsize=64)
def _read_own_status(text: str) -> Status:
    def showing(field: Field) -> tuple[int, ...]:
        return tuple(map(count, field.items(0, 2)))

    truth = Field.truth
    return Status(*unpack(Field(json.loads(text)), RaftState.read, word, word, truth, word, truth, truth, showing))


@lru_cache(maxsize=64)
def _read_hello(text: str) -> Hello:
    return Hello(*unpack(Field(json.loads(text)), word, words, words, Field.truth, words))
