"""The record of a game: one JSON format for saves, files, links and rooms. See `docs/records.md`."""

from __future__ import annotations

import hashlib
import json
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from engine.editions import RULES as RULES
from engine.errors import Invalid, TooNew, Unknown
from engine.formats.history import check_history
from engine.formats.snapshot import event_to_json, position_to_json, read_event, read_position
from engine.game.game import Game, Mark, Unplayable
from engine.game.questions import Entry
from engine.game.setup import Setup
from engine.reading import Field, parse_json

GAME = "magical-athlete"
FORMAT = 1
MAX_ENTRIES, MAX_EVENTS = 20_000, 100_000  # a long game has about 1,000 of each


def checksum(record: dict[str, Any]) -> str:
    content = {key: value for key, value in record.items() if key != "check"}
    text = json.dumps(content, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    # Some systems respell the accents in a name when they save a file.
    return hashlib.sha256(unicodedata.normalize("NFC", text).encode(errors="surrogatepass")).hexdigest()


def mark_to_json(mark: Mark) -> dict[str, Any]:
    return {"entries": mark.entries, "events": mark.events, "position": position_to_json(mark.position)}


def read_mark(field: Field, setup: Setup, entries: int, events: int) -> Mark:
    given = field.fields(["entries", "events", "position"])
    return Mark(
        given["entries"].number(0, entries), given["events"].number(0, events), read_position(given["position"], setup)
    )


def to_record(game: Game) -> dict[str, Any]:
    base = game.marks[0]
    record = {
        "game": GAME,
        "format": FORMAT,
        "rules": game.setup.rules,
        "setup": {key: value for key, value in game.setup.to_json().items() if key != "rules"},
        "entries": [entry.to_json() for entry in game.entries],
        "events": [event_to_json(event) for event in game.events],
        "last": mark_to_json(game.marks[-1]),
        "base": mark_to_json(base) if base.entries or base.events else None,
    }
    if game.undone:
        record |= {"undone": game.undone, "ahead": [entry.to_json() for entry in game.ahead]}
    return record | {"check": checksum(record)}


def dumps(game: Game) -> str:
    return json.dumps(to_record(game), separators=(",", ":"))


def loads(data: bytes | str) -> Game:
    return from_record(parse_json(data))


def check_envelope(record: Any) -> int:
    """Checks that this is a record of ours, in a format we read, as it was saved. Returns its rules version."""
    if not isinstance(record, dict) or record.get("game") != GAME:
        raise Invalid("It is not a Magical Athlete game.")
    if Field(record.get("format"), "format").number(1) > FORMAT:
        raise TooNew("It was saved by a newer version of Magical Athlete; update this one to open it.")
    if record.get("check") != checksum(record):
        raise Invalid("It was changed or damaged after it was saved.")
    return Field(record.get("rules"), "rules").number(0)


@contextmanager
def _opening(record: Any) -> Iterator[int]:
    """Gives the rules version. The checksum holds, so what is unknown here is something that a newer version added."""
    rules = check_envelope(record)
    try:
        yield rules
    except Invalid as error:
        if rules > RULES:
            raise TooNew("It was played under newer rules; update Magical Athlete to open it.") from None
        if isinstance(error, Unknown):
            raise TooNew("It was saved by a newer version of Magical Athlete; update this one to open it.") from None
        raise


def _fields(record: Any) -> dict[str, Field]:
    return Field(record).fields(
        ["game", "format", "rules", "setup", "entries", "events", "last", "check"], base=None, undone=0, ahead=()
    )


def _setup(field: Field, rules: int) -> Setup:
    """A game from rules that we don't have goes on under today's."""
    return replace(Setup.read(field), rules=rules if 1 <= rules <= RULES else RULES)


def glance(data: bytes | str) -> tuple[Setup, Mark]:
    """A record's table and last mark, without playing it through. Raises as `loads` does."""
    with _opening(record := parse_json(data)) as rules:
        given = _fields(record)
        setup = _setup(given["setup"], rules)
        last = read_mark(given["last"], setup, MAX_ENTRIES, MAX_EVENTS)
        if rules > RULES and last.position.phase != "over":
            raise TooNew
        return setup, last


def from_record(record: Any) -> Game:
    """Raises `Invalid`, or its subclass `TooNew`, with the cause."""
    with _opening(record) as rules:
        given = _fields(record)
        game = _restore(given, rules)
        game.undone = given["undone"].number(0)
        game.ahead = [Entry.read(entry) for entry in given["ahead"].items(0, MAX_ENTRIES)]
        return game


def _restore(given: dict[str, Field], rules: int) -> Game:
    setup = _setup(given["setup"], rules)
    entries = [Entry.read(entry) for entry in given["entries"].items(0, MAX_ENTRIES)]
    start = given["base" if rules == setup.rules else "last"]
    events = given["events"].items(0, MAX_EVENTS)
    base = None if start.value is None else read_mark(start, setup, len(entries), len(events))
    history = [read_event(event, setup.players) for event in events[: base.events if base else 0]]
    if base:
        check_history(setup, history, base.position)
    if rules == setup.rules:
        read_mark(given["last"], setup, len(entries), len(events))
        game = Game(setup, entries, base, history)
        told, stored = {"events": [event_to_json(event) for event in game.events]}, {"events": given["events"].value}
        if told != stored and checksum(told) != checksum(stored):  # a track's name may have been respelled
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
