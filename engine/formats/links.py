"""Links that hold a whole game or scenario in their fragment. See `docs/beyond.md`.

After `replay=` or `lab=` come the format's number, a hyphen, and letters and digits alone, which no chat app takes for
markup or for the end of a sentence. They spell a length, a CRC-32 and deflated JSON. The length tells a link that was
cut short from one that was altered, and lets whatever was stuck on its end be ignored.
"""

import json
import re
import string
import struct
import zlib
from typing import Any
from urllib.parse import unquote

from engine.formats import packing
from engine.formats import wording as say
from engine.formats.record import TooNew, checksum, from_record, loads, to_record
from engine.formats.scenario import Scenario
from engine.game import Field, Game, Invalid
from engine.reading import MAX_BYTES, parse_json

FORMAT = 1
MAX_LENGTH = 60_000  # characters; a long game needs about 4,000
MAX_INFLATED = 500_000  # bytes
HEAD = struct.Struct(">II")
DIGITS = string.digits + string.ascii_letters
BLOCK, SPELLED = 8, 11  # so many bytes are so many of DIGITS
# What a chat app or a mail program may put inside a long word, to break it across lines.
BREAKS = re.compile(r"[\s\u00ad\u200b-\u200f\u2060]+")


def game_link(game: Game) -> str:
    """A fragment that holds the events too, so that it outlives rule fixes. Raises `Invalid` if it is too long."""
    record = to_record(game)
    del record["check"]
    return "replay=" + pack(record | {"events": packing.pack(record["events"])})


def open_game(data: str) -> Game:
    record = unpack(data)
    if not isinstance(record, dict) or "events" not in record:
        raise Invalid(say.NOT_A_GAME)
    record["events"] = packing.unpack(Field(record["events"], "events"))
    return from_record(record | {"check": checksum(record)})


def scenario_link(scenario: Scenario) -> str:
    return "lab=" + pack(scenario.to_json())


def open_scenario(data: str) -> Scenario:
    return Scenario.read(Field(unpack(data)))


def read_game(file: bytes) -> Game:
    """From a file that holds a record or a link."""
    data = link_in(file, "replay")
    if data is None and re.match(rb"\W*https?://", file):
        raise Invalid(say.OTHER_LINK)
    return loads(file) if data is None else open_game(data)


def link_in(file: bytes, name: str) -> str | None:
    """What follows `#name=` in a text file, unless the file is JSON."""
    text = file.decode("utf-16" if file.startswith((b"\xff\xfe", b"\xfe\xff")) else "utf-8-sig", errors="replace")
    if len(file) > MAX_BYTES or re.match(r'\s*(\[\s*)?\{|\s*\[\s*("|]|$)', text):
        return None
    found = re.search(rf"(?:^|#|%23){name}(?:=|%(?:25)?3D)", text, re.IGNORECASE)
    return text[found.end() :] if found else None


def pack(value: Any) -> str:
    text = json.dumps(value, separators=(",", ":")).encode()
    body = zlib.compress(text, 9, wbits=-15)
    body += bytes(-len(body) % BLOCK)
    whole = HEAD.pack(len(body), zlib.crc32(body)) + body
    data = f"{FORMAT}-" + "".join(_spell(whole[at : at + BLOCK]) for at in range(0, len(whole), BLOCK))
    if len(text) > MAX_INFLATED or len(data) > MAX_LENGTH:
        raise Invalid(say.TOO_LONG_TO_LINK)
    return data


def unpack(data: str) -> Any:
    """Raises `Invalid`, or its subclass `TooNew`, with the cause."""
    found = re.match(r"([0-9]{1,4})-([0-9A-Za-z]*)(.*)", BREAKS.sub("", unquote(unquote(data[: 6 * MAX_LENGTH]))))
    if not found:
        raise Invalid(say.CUT_SHORT if len(data) < SPELLED else say.ALTERED)
    number, letters, rest = found.groups()
    if int(number) > FORMAT:
        raise TooNew(say.TOO_NEW)
    if len(letters) > MAX_LENGTH:
        raise Invalid(say.too_long(MAX_LENGTH))
    # Letters further on mean that something stray stands in the middle, and not that the end is missing.
    too_few = Invalid(say.ALTERED if re.search(r"[0-9A-Za-z]{11}", rest) else say.CUT_SHORT)
    if len(letters) < SPELLED:
        raise too_few
    size, check = HEAD.unpack(_read(letters[:SPELLED]))
    end = SPELLED * (1 + size // BLOCK)
    if end > MAX_LENGTH or size % BLOCK or int(number) != FORMAT:
        raise Invalid(say.ALTERED)
    if len(letters) < end:
        raise too_few
    body = b"".join(_read(letters[at : at + SPELLED]) for at in range(SPELLED, end, SPELLED))
    if zlib.crc32(body) != check:
        raise Invalid(say.ALTERED)
    return parse_json(_inflate(body))


def _inflate(body: bytes) -> bytes:
    try:
        text = zlib.decompressobj(wbits=-15).decompress(body, MAX_INFLATED + 1)
    except zlib.error:
        raise Invalid(say.ALTERED) from None
    if len(text) > MAX_INFLATED:
        raise Invalid(say.inflates_too_far(MAX_INFLATED))
    return text


def _spell(block: bytes) -> str:
    number = int.from_bytes(block)
    return "".join(DIGITS[number // len(DIGITS) ** place % len(DIGITS)] for place in range(SPELLED))


def _read(letters: str) -> bytes:
    number: int = sum(DIGITS.index(letter) * len(DIGITS) ** place for place, letter in enumerate(letters))
    if number >> 8 * BLOCK:
        raise Invalid(say.ALTERED)
    return number.to_bytes(BLOCK)
