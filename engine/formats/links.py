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

from engine.errors import TooNew
from engine.formats import packing
from engine.formats.record import checksum, from_record, loads, to_record
from engine.formats.scenario import Scenario
from engine.game import Field, Game, Invalid
from engine.reading import MAX_BYTES, decode, parse_json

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
        raise Invalid("It does not hold a game.")
    record["events"] = packing.unpack(Field(record["events"], "events"))
    return from_record(record | {"check": checksum(record)})


def scenario_link(scenario: Scenario) -> str:
    return "lab=" + pack(scenario.to_json())


def open_scenario(data: str) -> Scenario:
    return Scenario.read(Field(unpack(data)))


def read_game(file: bytes) -> Game:
    """From a file that holds a record or a link."""
    data = link_in(file, "replay")
    if data is None and re.match(r"\W*https?://", decode(file[:100], "replace")):
        raise Invalid("That link does not hold a game; get one that does from Share in a replay.")
    return loads(file) if data is None else open_game(data)


def read_scenarios(file: bytes) -> Any:
    """The JSON of a scenario or a list of them, from a file that holds it or a lab link."""
    data = link_in(file, "lab")
    if data is None and link_in(file, "replay") is not None:
        raise Invalid("It is a recorded game, not a scenario.")
    return parse_json(file) if data is None else unpack(data)


def link_in(file: bytes, name: str) -> str | None:
    """What follows `#name=` in a text file, unless the file is JSON."""
    text = decode(file, "replace")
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
        raise Invalid("This is too long for a link, so share it as a file.")
    return data


def unpack(data: str) -> Any:
    """Raises `Invalid`, or its subclass `TooNew`, with the cause."""
    found = re.match(r"([0-9]{1,4})-([0-9A-Za-z]*)(.*)", BREAKS.sub("", unquote(unquote(data[: 6 * MAX_LENGTH]))))
    if not found:
        raise _broken(cut=len(data) < SPELLED)
    number, letters, rest = found.groups()
    if int(number) > FORMAT:
        raise TooNew("It was made by a newer version of Magical Athlete; update this one to open it.")
    if len(letters) > MAX_LENGTH:
        raise Invalid("It is too long (the limit is {limit} characters).", limit=f"{MAX_LENGTH:,}")
    # Letters further on mean that something stray stands in the middle, and not that the end is missing.
    too_few = _broken(cut=not re.search(r"[0-9A-Za-z]{11}", rest))
    if len(letters) < SPELLED:
        raise too_few
    size, check = HEAD.unpack(_read(letters[:SPELLED]))
    end = SPELLED * (1 + size // BLOCK)
    if end > MAX_LENGTH or size % BLOCK or int(number) != FORMAT:
        raise _broken()
    if len(letters) < end:
        raise too_few
    body = b"".join(_read(letters[at : at + SPELLED]) for at in range(SPELLED, end, SPELLED))
    if zlib.crc32(body) != check:
        raise _broken()
    return parse_json(_inflate(body))


def _broken(cut: bool = False) -> Invalid:
    if cut:
        return Invalid("It is cut short. Ask for it again, or for the file, since some chat apps trim long links.")
    return Invalid("It was changed or damaged on the way. Ask for it again, or for the file.")


def _inflate(body: bytes) -> bytes:
    try:
        text = zlib.decompressobj(wbits=-15).decompress(body, MAX_INFLATED + 1)
    except zlib.error:
        raise _broken() from None
    if len(text) > MAX_INFLATED:
        raise Invalid("It unpacks to more than the limit of {limit} kB.", limit=MAX_INFLATED // 1000)
    return text


def _spell(block: bytes) -> str:
    number = int.from_bytes(block)
    return "".join(DIGITS[number // len(DIGITS) ** place % len(DIGITS)] for place in range(SPELLED))


def _read(letters: str) -> bytes:
    number: int = sum(DIGITS.index(letter) * len(DIGITS) ** place for place, letter in enumerate(letters))
    if number >> 8 * BLOCK:
        raise _broken()
    return number.to_bytes(BLOCK)
