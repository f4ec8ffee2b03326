"""What peers send each other.

On the wire a letter is `KEY.SIGNATURE.TEXT`. The text is one line of JSON, then any lines of the log that it encloses.
A person's answer enters the log as the whole signed letter, so no host can make one up.

Browsers sign and verify asynchronously, so both are the carrier's job: it signs what asks for it, and hands over
a letter only if the signature on it, and on each enclosed line that does not start with `[`, is good.
"""

from __future__ import annotations

import hashlib
import json
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from engine.formats.record import RULES
from engine.game import Refused
from engine.reading import Field, parse_json
from engine.room.limits import HEAD_BYTES, LETTER_BYTES

VERSION = f"1.{RULES}"  # peers must agree on the protocol and on the rules
LARGEST = 10**12


class Denied(Refused):
    """A letter, line or request that a room can't take. It carries a code, which is never shown to players."""


class OtherVersion(Denied):
    pass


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
    host: str  # whom the writer follows or, while nobody leads, votes for
    leading: bool
    seated: bool
    epoch: int
    length: int
    digest: str
    shown: int
    moves: int  # among the lines shown
    age: int
    clocks: list[int]  # tenths of a second left, by seat; -1 where none runs
    start: int  # where the enclosed lines belong
    base: str  # the digest of the log before them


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


def encode(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def digest_of(*parts: str) -> str:
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:32]


@lru_cache(maxsize=64)
def member_of(key: str) -> str:
    """The name by which the room knows a public key."""
    return digest_of(key)[:24]


def unpack(field: Field, *readers: Callable[[Field], Any]) -> list[Any]:
    """A list with just one item for each reader."""
    return [read(item) for read, item in zip(readers, field.items(len(readers), len(readers)), strict=True)]


def count(field: Field) -> int:
    return field.number(0, LARGEST)


def word(field: Field) -> str:
    return field.text(64)


def words(field: Field) -> list[str]:
    return [word(item) for item in field.items(0, 64)]


def write_letter(head: Sequence[object], lines: Sequence[str]) -> str:
    return "\n".join([encode([VERSION, *head]), *lines])


@lru_cache(maxsize=256)  # one letter can come by several links
def read_letter(wire: str) -> Letter:
    if len(wire) > LETTER_BYTES or not wire.isascii():
        raise Denied("too-large-or-not-ascii")
    first, *lines = wire.split("\n")
    key, _, rest = first.partition(".")
    head = read_json(rest.partition(".")[2])
    if word(head.items(1)[0]) != VERSION:
        raise OtherVersion("other-version")
    _, *parts = unpack(head, word, count, count, word, word, _read_greeting, word, lambda body: body)
    return Letter._make((member_of(key), *parts, lines, wire))


def _read_greeting(field: Field) -> Greeting | None:
    return None if field.value is None else Greeting(*unpack(field, word, words, words, Field.truth))


def read_status(body: Field) -> Status:
    def clocks(field: Field) -> list[int]:
        return [tenths.number(-1, LARGEST) for tenths in field.items(0, 6)]

    truth = Field.truth
    return Status(*unpack(body, word, truth, truth, count, count, word, count, count, count, clocks, count, word))


def read_json(text: str) -> Field:
    return Field(parse_json(text, HEAD_BYTES))
