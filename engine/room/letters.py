"""What peers send each other.

On the wire a letter is `KEY.SIGNATURE.TEXT`. The text is one line of JSON, then any lines of the log that it encloses.
A person's answer enters the log as the whole signed letter, so no host can make one up.

Browsers sign and verify asynchronously, so both are the carrier's job: it signs what asks for it, and hands over
a letter only if the signature on it, and on each enclosed line that does not start with `[`, is good.
"""

from __future__ import annotations

import hashlib
import json
from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from engine.formats.record import RULES
from engine.game import Invalid
from engine.reading import parse_json
from engine.room.limits import HEAD_BYTES, LETTER_BYTES

VERSION = f"1.{RULES}"  # peers must agree on the protocol and on the rules
LARGEST = 10**12


class OtherVersion(Invalid):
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
    body: list[Any]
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


def shaped(value: Any, *types: type) -> list[Any]:
    """`value`, if it is a list of just these types. `object` stands for any."""
    if type(value) is not list or len(value) != len(types):
        raise Invalid("a list of the wrong length")
    for item, kind in zip(value, types, strict=True):
        if (type(item) is not kind and kind is not object) or (kind is int and not 0 <= item < LARGEST):
            raise Invalid("an item of the wrong type")
    return value


def list_of(value: Any, kind: type, most: int) -> list[Any]:
    if type(value) is not list or len(value) > most or any(type(item) is not kind for item in value):
        raise Invalid("a list of the wrong kind")
    return value


def write_letter(head: Sequence[object], lines: Sequence[str]) -> str:
    return "\n".join([encode([VERSION, *head]), *lines])


def read_letter(wire: str) -> Letter:
    if len(wire) > LETTER_BYTES or not wire.isascii():
        raise Invalid("too large, or not ASCII")
    first, *lines = wire.split("\n")
    key, _, rest = first.partition(".")
    head = read_json(rest.partition(".")[2])
    if type(head) is list and head and type(head[0]) is str and head[0] != VERSION:
        raise OtherVersion("another version")
    _, visit, number, link, to, greeting, kind, body = shaped(head, str, int, int, str, str, object, str, list)
    if greeting is not None:
        challenge, heard, links, full = shaped(greeting, str, list, list, bool)
        if len(challenge) > 32:
            raise Invalid("a challenge that is too long to send back")
        greeting = Greeting(challenge, list_of(heard, str, 64), list_of(links, str, 64), full)
    return Letter(member_of(key), visit, number, link, to, greeting, kind, body, lines, wire)


def read_status(body: list[Any]) -> Status:
    status = Status(*shaped(body, str, bool, bool, int, int, str, int, int, int, list, int, str))
    if any(not -1 <= tenths < LARGEST for tenths in list_of(status.clocks, int, 6)):
        raise Invalid("an impossible clock")
    return status


def read_json(text: str) -> Any:
    # Measuring the depth is slow, and text with few brackets can't be deep.
    if len(text) > HEAD_BYTES or text.count("[") + text.count("{") > 20:
        return parse_json(text, HEAD_BYTES)
    try:
        return json.loads(text)
    except ValueError:
        raise Invalid("not JSON") from None
