"""The record of a game: one JSON format for saves, files, links and rooms. See `docs/records.md`."""

from __future__ import annotations

import hashlib
import json
import unicodedata
import zlib
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from engine.editions import RULES as RULES
from engine.errors import Invalid, TooNew, Unknown
from engine.formats.history import check_history
from engine.formats.snapshot import event_to_json, position_to_json, read_event, read_position
from engine.game.game import Game, Mark, Unplayable
from engine.game.questions import Entry
from engine.game.setup import Setup
from engine.race import Event
from engine.reading import MAX_BYTES, Field, decode, parse_json

GAME = "magical-athlete"
FORMAT = 2
LONG = 20_000  # events, or entries. Format 2 is for longer games, and leaves out the events, which replaying gives
# A game has about 1,000 of each, and one on a track made to loop can have a few hundred times that.
MAX_ENTRIES, MAX_EVENTS = 2_000_000, 5_000_000
MAX_RECORD = 100_000_000  # bytes; format 1 held every event of such games


def checksum(record: dict[str, Any]) -> str:
    content = {key: value for key, value in record.items() if key != "check"}
    text = json.dumps(content, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    # Some systems respell the accents in a name when they save a file.
    return hashlib.sha256(unicodedata.normalize("NFC", text).encode(errors="surrogatepass")).hexdigest()


def story_check(events: Sequence[Event]) -> int:
    """So that a version whose rules had drifted would refuse a game stored without its events, not play another."""
    return zlib.crc32(json.dumps([(event.kind, event.racer, event.number, event.end) for event in events]).encode())


def mark_to_json(mark: Mark) -> dict[str, Any]:
    return {"entries": mark.entries, "events": mark.events, "position": position_to_json(mark.position)}


def read_mark(field: Field, setup: Setup, entries: int, events: int) -> Mark:
    given = field.fields(["entries", "events", "position"])
    return Mark(
        given["entries"].number(0, entries), given["events"].number(0, events), read_position(given["position"], setup)
    )


def to_record(game: Game) -> dict[str, Any]:
    base, long = game.marks[0], max(len(game.events), len(game.entries)) > LONG
    record = {
        "game": GAME,
        "format": 2 if long else 1,
        "rules": game.setup.rules,
        "setup": {key: value for key, value in game.setup.to_json().items() if key != "rules"},
        "entries": [entry.to_json() for entry in game.entries],
        "events": [event_to_json(event) for event in game.events[: base.events if long else None]],
        "last": mark_to_json(game.marks[-1]),
        "base": mark_to_json(base) if base.entries or base.events else None,
    }
    if long:
        record["story"] = story_check(game.events[: game.marks[-1].events])
    if game.undone:
        record |= {"undone": game.undone, "ahead": [entry.to_json() for entry in game.ahead]}
    return record | {"check": checksum(record)}


def dumps(game: Game) -> str:
    return json.dumps(to_record(game), separators=(",", ":"))


def loads(data: bytes | str) -> Game:
    return from_record(_parse(data))


def _parse(data: bytes | str) -> Any:
    """Only a file that begins as a record does may be so large."""
    return parse_json(data, MAX_RECORD if GAME in decode(data[:200], "replace") else MAX_BYTES)


def check_envelope(record: Any) -> int:
    """Checks that this is a record of ours, in a format we read, as it was saved. Returns its rules version."""
    if not isinstance(record, dict) or record.get("game") != GAME:
        raise Invalid("It is not a Magical Athlete game.")
    if Field(record.get("format"), "format").number(1) > FORMAT:
        raise TooNew("It was saved by a newer version of Magical Athlete; update this one to open it.")
    if record.get("check") != checksum(record):
        raise Invalid("It was changed or damaged after it was saved.")
    return Field(record.get("rules"), "rules").number(0)


def _setup(field: Field, rules: int) -> Setup:
    """A game from rules that we don't have goes on under today's."""
    return replace(Setup.read(field), rules=rules if 1 <= rules <= RULES else RULES)


def from_record(record: Any) -> Game:
    """Raises `Invalid`, or its subclass `TooNew`, with the cause."""
    rules = check_envelope(record)
    try:
        required = ["game", "format", "rules", "setup", "entries", "events", "last", "check"]
        given = Field(record).fields(required, base=None, undone=0, ahead=(), story=None)
        game = _restore(given, rules)
        game.undone = given["undone"].number(0)
        game.ahead = [Entry.read(entry) for entry in given["ahead"].items(0, MAX_ENTRIES)]
    except Invalid as error:
        if rules > RULES:
            raise TooNew("It was played under newer rules; update Magical Athlete to open it.") from None
        if isinstance(error, Unknown):  # the checksum holds, so a newer version added it
            raise TooNew("It was saved by a newer version of Magical Athlete; update this one to open it.") from None
        raise
    return game


def _tells(game: Game, events: list[Any], story: object, last: Mark) -> bool:
    if game.marks[-1][:2] != last[:2]:
        return False
    if story is not None:
        return story == story_check(game.events[: last.events])
    told, stored = {"events": [event_to_json(event) for event in game.events]}, {"events": events}
    return told == stored or checksum(told) == checksum(stored)  # a track's name may have been respelled


def _restore(given: dict[str, Field], rules: int) -> Game:
    setup = _setup(given["setup"], rules)
    entries = [Entry.read(entry) for entry in given["entries"].items(0, MAX_ENTRIES)]
    start = given["base" if rules == setup.rules else "last"]
    events = given["events"].items(0, MAX_EVENTS)
    base = None if start.value is None else read_mark(start, setup, len(entries), len(events))
    history = [read_event(event, setup) for event in events[: base.events if base else 0]]
    if base:
        check_history(setup, history, base.position)
    if rules == setup.rules:
        last = read_mark(
            given["last"], setup, len(entries), MAX_EVENTS if given["story"].value is not None else len(events)
        )
        game = Game(setup, entries, base, history, last.events)
        if not _tells(game, given["events"].value, given["story"].value, last):
            raise Invalid("Its story does not follow from its dice and answers.")
        return game
    if base is None:
        raise start.fault("The last position is missing.")
    if rules > RULES and base.position.phase != "over":
        raise TooNew
    try:
        return Game(setup, entries, base, history)
    except Unplayable as error:
        # The last turn keeps its dice and answers for as long as they fit today's rules.
        return Game(setup, entries[: error.index], base, history)
