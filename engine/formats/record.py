"""The record of a game: one JSON format for saves, files, links and rooms. See `docs/records.md`."""

from __future__ import annotations

import hashlib
import json
import unicodedata
from typing import Any

from engine.formats.history import check_history
from engine.formats.snapshot import event_to_json, position_to_json, read_event, read_position
from engine.game.game import Game, Mark, Unplayable
from engine.game.questions import Entry
from engine.game.setup import Setup
from engine.reading import Field, Invalid, parse_json

GAME = "magical-athlete"
FORMAT = 1
RULES = 1  # raise it whenever the same entries would tell other events
MAX_ENTRIES = 20_000  # a long game has about 1,000


class TooNew(Invalid):
    """Made by a later version. It is not damaged, so it must be kept."""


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
        "rules": RULES,
        "setup": game.setup.to_json(),
        "entries": [entry.to_json() for entry in game.entries],
        "events": [event_to_json(event) for event in game.events],
        "last": mark_to_json(game.marks[-1]),
        "base": mark_to_json(base) if base.entries or base.events else None,
    }
    return record | {"check": checksum(record)}


def dumps(game: Game) -> str:
    return json.dumps(to_record(game), separators=(",", ":"))


def loads(data: bytes | str) -> Game:
    return from_record(parse_json(data))


def check_envelope(record: Any) -> int:
    """Checks that this is a record of ours, in a format we read, as it was saved. Returns its rules version."""
    if not isinstance(record, dict) or record.get("game") != GAME:
        raise Invalid("it is not a Magical Athlete game")
    if Field(record.get("format"), "format").number(1) > FORMAT:
        raise TooNew("it was saved by a newer version of Magical Athlete; update this one to open it")
    if record.get("check") != checksum(record):
        raise Invalid("it was changed or damaged after it was saved")
    return Field(record.get("rules"), "rules").number(0)


def from_record(record: Any) -> Game:
    """Raises `Invalid`, or its subclass `TooNew`, with the cause."""
    rules = check_envelope(record)
    try:
        return _restore(record, rules)
    except Invalid:
        if rules <= RULES:
            raise
        # Its checksum holds, so what can't be read here is something that newer rules added.
        raise TooNew("it was played under newer rules; update Magical Athlete to open it") from None


def _restore(record: dict[str, Any], rules: int) -> Game:
    given = Field(record).fields(["game", "format", "rules", "setup", "entries", "events", "last", "check"], base=None)
    setup = Setup.read(given["setup"])
    entries = [Entry.read(entry) for entry in given["entries"].items(0, MAX_ENTRIES)]
    start = given["base" if rules == RULES else "last"]
    events = given["events"].items()
    base = None if start.value is None else read_mark(start, setup, len(entries), len(events))
    history = [read_event(event, setup.players) for event in events[: base.events if base else 0]]
    if base:
        check_history(setup, history, base.position)
    if rules == RULES:
        game = Game(setup, entries, base, history)
        if [event_to_json(event) for event in game.events] != given["events"].value:
            raise Invalid("its story does not follow from its dice and answers")
        return game
    if base is None:
        raise start.fault("the last position is missing")
    if rules > RULES and base.position.phase != "over":
        raise Invalid("it can't go on under older rules")
    try:
        return Game(setup, entries, base, history)
    except Unplayable as error:
        # The last turn keeps its dice and answers for as long as they fit today's rules.
        return Game(setup, entries[: error.index], base, history)
