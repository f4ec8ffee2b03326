"""What peers send each other.

On the wire a letter is `KEY.SIGNATURE.TEXT`. The text is one line of JSON, then any lines of the log that it encloses.
A person's answer or request enters the log as the whole signed letter, so no host can make one up.

The standard library has no signatures, so they are the carrier's job: it signs what asks for it, and hands over
a letter only if the signature on it, and on each enclosed line that does not start with `[`, is good.
"""

from __future__ import annotations

import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypeAlias

from engine.editions import RULES
from engine.game.setup import MAX_PLAYERS
from engine.room.consensus import Page, Standing
from engine.room.limits import LETTER_BYTES
from engine.room.wire import Denied, Field, count, digest_of, encode, read_json, unpack, word, words

PROTOCOL = "2"
VERSION = f"{PROTOCOL}.{RULES}"  # peers must agree on the protocol and on the rules

Presence: TypeAlias = Literal["awake", "hidden", "leaving"]


class OtherVersion(Denied):
    def __init__(self, version: str) -> None:
        super().__init__("other-version")
        self.newer = [part.zfill(9) for part in version.split(".")] > [part.zfill(9) for part in VERSION.split(".")]


class Outgoing(NamedTuple):
    links: tuple[str, ...]  # may name this tab's own, for a letter that it needs back with a signature
    text: str
    sign: bool = True  # False for someone else's letter, passed on as it came


class Greeting(NamedTuple):
    challenge: str  # new for every visit; whoever signs it back is here now, and no recording
    heard: list[str]  # the others' challenges
    links: list[str]  # the links that work
    full: bool


class Status(NamedTuple):
    standing: Standing
    host: str  # whom the writer sticks to; a host names itself unless it is stuck or handing over
    presence: str
    goes_on: bool  # this person has pressed Go on
    name: str
    showing: tuple[int, ...]  # from a big screen: the game, and how many of its events it has shown


class Hosted(NamedTuple):
    """What a host adds to its status."""

    age: int  # the room's
    since: int  # the age from which it has run without a break
    clocks: list[tuple[int, int]]  # seat, and tenths of a second left
    page: Page


class Letter(NamedTuple):
    author: str
    visit: int  # rises with every page load
    number: int  # rises with every letter
    link: str  # the author's own
    to: str  # empty for everyone
    greeting: Greeting | None
    kind: str
    body: Field
    lines: list[str]
    wire: str


@lru_cache(maxsize=64)
def member_of(key: str) -> str:
    """The name by which the room knows a public key."""
    return digest_of(key)[:24]


def write_letter(head: Sequence[object], lines: Sequence[str]) -> str:
    return "\n".join([encode([VERSION, *head]), *lines])


@lru_cache(maxsize=64)  # one letter can come by several links
def read_letter(wire: str, version: str = "") -> Letter:
    """A stored line gives the `version` that its own must start with, so that it outlasts a change of rules."""
    if len(wire) > LETTER_BYTES or not wire.isascii():
        raise Denied("too-large-or-not-ascii")
    first, *lines = wire.split("\n")
    key, _, rest = first.partition(".")
    head = read_json(rest.partition(".")[2]).items(1, 20)
    theirs = word(head[0])
    if not (theirs.startswith(version) if version else theirs == VERSION):
        raise OtherVersion(theirs)
    if len(head) != 8:
        raise Denied("not-a-letter")
    _, visit, number, link, to, greeting, kind, body = head
    hello = None if greeting.value is None else _read_greeting(encode(greeting.value))
    return Letter(
        member_of(key), count(visit), count(number), word(link), word(to), hello, word(kind), body, lines, wire
    )


def read_line(line: str) -> Letter:
    return read_letter(line, f"{PROTOCOL}.")


def write_status(status: Status, hosted: Hosted | None) -> list[object]:
    return [status, hosted and [*hosted[:3], hosted.page.start, hosted.page.base]]


def read_status(letter: Letter) -> tuple[Status, Hosted | None]:
    status, hosted = _read_status(letter.body)
    return status, hosted and hosted._replace(page=hosted.page._replace(lines=letter.lines))


@lru_cache(maxsize=64)
def _read_status(body: Field) -> tuple[Status, Hosted | None]:
    def clocks(field: Field) -> list[tuple[int, int]]:
        return [tuple(unpack(clock, count, count)) for clock in field.items(0, MAX_PLAYERS)]

    own, more = body.items(2, 2)
    status = _read_own_status(encode(own.value))
    if more.value is None:
        return status, None
    age, since, left, start, base = unpack(more, count, count, clocks, count, word)
    return status, Hosted(age, since, left, Page(start, base))


# Most heartbeats say what the last one said, and checking costs more than remembering.
@lru_cache(maxsize=64)
def _read_own_status(text: str) -> Status:
    def showing(field: Field) -> tuple[int, ...]:
        return tuple(map(count, field.items(0, 2)))

    return Status(*unpack(Field(json.loads(text)), Standing.read, word, word, Field.truth, word, showing))


@lru_cache(maxsize=64)
def _read_greeting(text: str) -> Greeting:
    return Greeting(*unpack(Field(json.loads(text)), word, words, words, Field.truth))
