"""Links that hold a whole game, scenario, track or invented racer in their fragment. See `docs/records.md`.

After `replay=`, `lab=`, `tracks=` or `workshop=` come the format's number, a hyphen, and letters and digits alone,
which no chat app takes for markup or for the end of a sentence. They spell a length, a CRC-32 and a body. The length
tells a link that was cut short from one that was altered, and lets whatever was stuck on its end be ignored.
"""

import json
import re
import string
import struct
import zlib
from contextlib import suppress
from typing import Any
from urllib.parse import unquote

from engine.errors import TooNew, Unknown
from engine.formats import packing, short, short_cast
from engine.formats.digits import Reader, Writer
from engine.formats.record import RULES, checksum, from_record, loads, to_record
from engine.formats.scenario import Scenario
from engine.game import Field, Game, Invalid
from engine.inventions import Cast, Invention
from engine.inventions.reader import read_invention
from engine.race import Track
from engine.reading import MAX_BYTES, decode, parse_json

# JSON; `short.py`'s two; an invented racer; JSON again, for scenarios that earlier versions must know to be newer;
# and `engine/challenge/league.py`'s.
FORMATS = DEFLATED, SHORT, WIDE, RACER, LATER, CHALLENGE = 1, 2, 3, 4, 5, 6
MAX_LENGTH = 60_000  # characters
MAX_INFLATED = 500_000  # bytes
HEAD = struct.Struct(">II")
DIGITS = string.digits + string.ascii_letters
BLOCK, SPELLED = 8, 11  # so many bytes are so many of DIGITS
# What a chat app or a mail program may put inside a long word, to break it across lines.
BREAKS = re.compile(r"[\s\u00ad\u200b-\u200f\u2060]+")


def game_link(game: Game, moment: int | None = None) -> str:
    """A fragment. `moment` is how many events come before the place to open at. Raises `Invalid` if it is too long."""
    if not game.marks[0].events:
        for number in (SHORT, WIDE):
            with suppress(OverflowError):
                return "replay=" + _wrap(number, short.write_game(game, moment, number == WIDE))
    # Played under rules that this version lacks, so the link must hold its events.
    record: dict[str, Any] = to_record(game) | ({} if moment is None else {"moment": moment})
    del record["check"]
    return "replay=" + pack(record | {"events": packing.pack(record["events"])})


def open_replay(data: str) -> tuple[Game, int | None]:
    """The game, and the moment that the link points at."""
    number, body = _unwrap(data)
    if number in (SHORT, WIDE):
        return short.read_game(body, number == WIDE)
    record = None if number in (RACER, CHALLENGE) else parse_json(_inflate(body))
    if not isinstance(record, dict) or "events" not in record:
        raise Invalid("It does not hold a game.")
    moment = Field(record.pop("moment", None), "moment")
    record["events"] = packing.unpack(Field(record["events"], "events"))
    game = from_record(record | {"check": checksum(record)})
    return game, None if moment.value is None else moment.number(0, len(game.events))


def open_game(data: str) -> Game:
    return open_replay(data)[0]


def track_link(track: str) -> str:
    return "tracks=" + _wrap(SHORT, short.write_track(track))


def open_track(data: str) -> str:
    """The track's id."""
    number, body = _unwrap(data)
    if number != SHORT:
        raise Invalid("It does not hold a track.")
    return short.read_track(body)


def track_file(track: str) -> str:
    return json.dumps(Track.of(track).to_json(), ensure_ascii=False) + "\n"


def read_track(file: bytes) -> str:
    """The track's id, from a file that holds its signs or its link."""
    if (data := link_in(file, "tracks")) is not None:
        return open_track(data)
    written = parse_json(file)
    if isinstance(written, list) or (isinstance(written, dict) and ("racers" in written or "entries" in written)):
        raise Invalid("It does not hold a track.")
    return Field(written).track()


def racer_link(invention: Invention) -> str:
    """Without its id, which is only a table's or a device's name for it."""
    writer = Writer()
    short_cast.write_invention(writer, invention)
    return "workshop=" + _wrap(RACER, writer.body())


def open_racer(data: str) -> Invention:
    """The same racer always gets the same id."""
    number, body = _unwrap(data)
    if number != RACER:
        raise Invalid("It does not hold a racer.")
    return read_invention("", Field(short_cast.read_invention(Reader(body)))).with_own_id()


def read_cast(file: bytes) -> Cast:
    """From a file that holds a cast, alone or under `cast` as a scenario has it, or a racer's link."""
    if (data := link_in(file, "workshop")) is not None:
        return Cast((open_racer(data),))
    written = parse_json(file)
    return Cast.read(
        Field(written["cast"], "cast") if isinstance(written, dict) and "cast" in written else Field(written)
    )


def challenge_data(body: bytes) -> str:
    return _wrap(CHALLENGE, body)


def challenge_body(data: str) -> bytes:
    number, body = _unwrap(data)
    if number != CHALLENGE:
        raise Invalid("It does not hold a challenge.")
    return body


def scenario_link(scenario: Scenario) -> str:
    return "lab=" + pack(scenario.to_json() | {"rules": scenario.rules}, LATER)


def open_scenario(data: str) -> Scenario:
    written = _unpack_scenario(data)
    if isinstance(written, dict) and type(written.get("rules")) is int and written["rules"] > RULES:
        raise TooNew("It was played under newer rules; update Magical Athlete to open it.")
    try:
        return Scenario.read(Field(written))
    except Unknown:  # the checksum holds, so it is no slip of the pen
        raise TooNew("It was made by a newer version of Magical Athlete; update this one to open it.") from None


def _unpack_scenario(data: str) -> Any:
    """Only the links of the first rules did not name them."""
    written = unpack(data)
    return {"rules": 1} | written if isinstance(written, dict) and "edition" not in written else written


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
    return parse_json(file) if data is None else _unpack_scenario(data)


def link_in(file: bytes, name: str) -> str | None:
    """What follows `#name=` in a text file, unless the file is JSON."""
    text = decode(file[:MAX_BYTES], "replace")
    if len(file) > MAX_BYTES or re.match(r'\s*(\[\s*)?\{|\s*\[\s*("|]|$)', text):
        return None
    found = re.search(rf"(?:^|#|%23){name}(?:=|%(?:25)?3D)", text, re.IGNORECASE)
    return text[found.end() :] if found else None


def pack(value: Any, number: int = DEFLATED) -> str:
    text = json.dumps(value, separators=(",", ":")).encode()
    return _wrap(number, zlib.compress(text, 9, wbits=-15), too_long=len(text) > MAX_INFLATED)


def unpack(data: str) -> Any:
    number, body = _unwrap(data)
    if number not in (DEFLATED, LATER):
        raise Invalid("It does not hold a scenario.")
    return parse_json(_inflate(body))


def _wrap(number: int, body: bytes, too_long: bool = False) -> str:
    body += bytes(-len(body) % BLOCK)
    whole = HEAD.pack(len(body), zlib.crc32(body, number - 1)) + body
    data = f"{number}-" + "".join(_spell(whole[at : at + BLOCK]) for at in range(0, len(whole), BLOCK))
    if too_long or len(data) > MAX_LENGTH:
        raise Invalid("This is too long for a link, so share it as a file.")
    return data


def _unwrap(data: str) -> tuple[int, bytes]:
    """The format and the body. Raises `Invalid`, or its subclass `TooNew`, with the cause."""
    found = re.match(r"([0-9]{1,4})-([0-9A-Za-z]*)(.*)", BREAKS.sub("", unquote(unquote(data[: 6 * MAX_LENGTH]))))
    if not found:
        raise _broken(cut=len(data) < SPELLED)
    claimed = int(found[1])
    try:
        number, body = _sound_body(found[2], found[3])
    except Invalid:
        if claimed > max(FORMATS):
            raise TooNew("It was made by a newer version of Magical Athlete; update this one to open it.") from None
        raise
    if number != claimed:
        raise _broken()
    return number, body


def _sound_body(letters: str, rest: str) -> tuple[int, bytes]:
    """The checksum starts from the format's number, and so vouches for that too."""
    if len(letters) > MAX_LENGTH:
        raise Invalid("It is too long (the limit is {limit} characters).", limit=f"{MAX_LENGTH:,}")
    # Letters further on mean that something stray stands in the middle, and not that the end is missing.
    too_few = _broken(cut=not re.search(r"[0-9A-Za-z]{11}", rest))
    if len(letters) < SPELLED:
        raise too_few
    size, check = HEAD.unpack(_read(letters[:SPELLED]))
    end = SPELLED * (1 + size // BLOCK)
    if end > MAX_LENGTH or size % BLOCK:
        raise _broken()
    if len(letters) < end:
        raise too_few
    body = b"".join(_read(letters[at : at + SPELLED]) for at in range(SPELLED, end, SPELLED))
    for number in FORMATS:
        if zlib.crc32(body, number - 1) == check:
            return number, body
    raise _broken()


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
