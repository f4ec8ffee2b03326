"""My games. Each has keys of its own, so one that is damaged can't harm the others.

`game:ID` is the record. `note:ID` is what only this device needs: when it was played, how much was shown, the seed.
`tab:ID` names the one tab that may write the other two. A game that storage refuses waits in memory, so that its
player can go and delete old games to make room.
"""

import json
import secrets
import time
from contextlib import suppress
from typing import Any, NamedTuple, Protocol

from engine import TooNew, dumps, loads
from engine.formats.record import check_envelope
from engine.formats.snapshot import read_position
from engine.game import Field, Game, Invalid, Setup
from engine.reading import parse_json


class StorageFailed(Exception):
    def __init__(self, full: bool) -> None:
        self.full = full


class TakenOver(Exception):
    """Another tab has opened this game, or deleted it."""


class Storage(Protocol):
    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


class Note(NamedTuple):
    played: int = 0  # milliseconds since 1970
    shown: int | None = None  # how many events; None for all
    seed: int | None = None
    fault: str = ""  # why it failed to open


class Unsaved(NamedTuple):
    text: str
    note: Note
    over: bool


class Summary(NamedTuple):
    id: str
    played: int
    setup: Setup | None = None  # None if it can't be opened, and then `fault` says why
    scores: tuple[int, ...] = ()
    race: int = 0  # the one under way; 0 during the draft
    over: bool = False
    fault: str = ""
    too_new: bool = False
    unwatched: bool = False  # the bots have played it to its end, which has yet to be shown


def read_object(storage: Storage, key: str) -> dict[str, Any]:
    """A small stored object; empty if it is missing or unreadable."""
    with suppress(Invalid):
        if isinstance(value := parse_json(storage.get(key) or "{}"), dict):
            return value
    return {}


class Library:
    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self.tab = secrets.token_hex(8)
        self.claimed: set[str] = set()
        self._unsaved: dict[str, Unsaved] = {}

    def new_id(self) -> str:
        return secrets.token_hex(6)

    def text(self, game_id: str) -> str | None:
        unsaved = self._waiting(game_id)
        return unsaved.text if unsaved else self.storage.get(f"game:{game_id}")

    def is_stored(self, game_id: str) -> bool:
        """Whether a refresh or another tab would find all of it."""
        return not self._waiting(game_id) and self.text(game_id) is not None

    def at_risk(self) -> bool:
        """Whether closing the page would lose moves of an unfinished game."""
        return any(not unsaved.over and self.holds(game_id) for game_id, unsaved in self._unsaved.items())

    def note(self, game_id: str) -> Note:
        if unsaved := self._waiting(game_id):
            return unsaved.note
        stored = read_object(self.storage, f"note:{game_id}")
        kinds = {"played": int, "shown": int, "seed": int, "fault": str}
        return Note(**{key: stored[key] for key, kind in kinds.items() if type(stored.get(key)) is kind})

    def load(self, game_id: str) -> Game:
        """Raises `Invalid`. A save that won't open stays as it is, and is listed apart from then on."""
        text = self.text(game_id)
        if text is None:
            raise Invalid("it is not saved on this device")
        try:
            return loads(text)
        except Invalid as error:
            if not isinstance(error, TooNew):
                with suppress(StorageFailed):
                    self._write_note(game_id, self.note(game_id)._replace(fault=str(error)))
            raise

    def claim(self, game_id: str) -> None:
        """Makes this the tab that plays the game. Any other stops at its next write."""
        if not self.holds(game_id):
            self._unsaved.pop(game_id, None)
        with suppress(StorageFailed):
            self.storage.set(f"tab:{game_id}", self.tab)
            self.claimed.add(game_id)

    def holds(self, game_id: str) -> bool:
        holder = self.storage.get(f"tab:{game_id}")
        return holder == self.tab or (holder is None and game_id not in self.claimed)

    def save(self, game_id: str, game: Game | None, shown: int | None = None, seed: int | None = None) -> None:
        """With no `game`, writes only the note. Raises `TakenOver` or `StorageFailed`."""
        if not self.holds(game_id):
            raise TakenOver
        note = Note(int(1000 * time.time()), shown, seed)
        if game is not None:
            self._store(game_id, Unsaved(dumps(game), note, game.over))
        elif unsaved := self._waiting(game_id):
            self._store(game_id, unsaved._replace(note=note))
        else:
            self._write_note(game_id, note)

    def add(self, game: Game) -> str:
        """Keeps a game from elsewhere beside mine, never over one. Raises `StorageFailed`."""
        text = dumps(game)
        game_id = next((known for known in self.ids() if self.text(known) == text), None)
        if game_id is None:
            game_id = self.new_id()
            try:
                self.save(game_id, game)
            except StorageFailed:
                self.delete(game_id)
                raise
        return game_id

    def delete(self, game_id: str) -> None:
        for kind in ("game", "note", "tab"):
            self.storage.remove(f"{kind}:{game_id}")
        self._unsaved.pop(game_id, None)
        for other in list(self._unsaved):  # there may be room for it now
            if unsaved := self._waiting(other):
                with suppress(StorageFailed):
                    self._store(other, unsaved)

    def ids(self) -> list[str]:
        """The latest first."""
        ids = [name.removeprefix("game:") for name in self.storage.names() if name.startswith("game:")]
        ids += [game_id for game_id in self._unsaved if game_id not in ids and self.holds(game_id)]
        return sorted(ids, key=lambda game_id: -self.note(game_id).played)

    def summary(self, game_id: str) -> Summary:
        """Checks the save without playing it through, so that a long list stays quick."""
        note = self.note(game_id)
        try:
            record = parse_json(self.text(game_id) or "")
            check_envelope(record)
            if note.fault:
                raise Invalid(note.fault)
            setup = Setup.read(Field(record.get("setup")))
            last = Field(record.get("last")).fields(["entries", "events", "position"])
            position = read_position(last["position"], setup)
            events = last["events"].value
        except Invalid as error:
            return Summary(game_id, note.played, fault=str(error), too_new=isinstance(error, TooNew))
        race = 0 if position.phase == "draft" else position.races_run + 1
        over = position.phase == "over"
        unwatched = over and note.shown is not None and isinstance(events, int) and note.shown < events
        return Summary(game_id, note.played, setup, tuple(position.totals), race, over, unwatched=unwatched)

    def _waiting(self, game_id: str) -> Unsaved | None:
        """Once another tab has the game, that tab's save is the one that counts."""
        return self._unsaved[game_id] if game_id in self._unsaved and self.holds(game_id) else None

    def _store(self, game_id: str, unsaved: Unsaved) -> None:
        self._unsaved[game_id] = unsaved
        self.storage.set(f"game:{game_id}", unsaved.text)
        self._write_note(game_id, unsaved.note)
        del self._unsaved[game_id]

    def _write_note(self, game_id: str, note: Note) -> None:
        self.storage.set(f"note:{game_id}", json.dumps(note._asdict()))
