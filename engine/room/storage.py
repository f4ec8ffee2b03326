"""What a tab must still know after a refresh.

1. It is handed to the storage before any message that depends on it is sent.
2. While the storage has not kept it all, the peer abstains: it gives no vote or receipt, even to itself.
3. A host that can't store removes its stored vote, so that after a refresh it never hosts again from an older log.
4. A value that is damaged counts as missing. The keys and formats are those of every release since protocol 2.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from typing import Protocol, TypeVar

from engine.game import Invalid
from engine.room.consensus import Consensus, RaftState
from engine.room.ledger import Ledger
from engine.room.log import Checkpoint
from engine.room.wire import Field, encode, read_json

CHUNK = 50  # lines; a move then rewrites a few kB, not the whole log
VALUE_BYTES = 500_000
RAFT = "standing"
T = TypeVar("T")


class RoomStorage(Protocol):
    """Lasting storage for one room. What it can't keep it holds in memory, and tries again."""

    @property
    def stored(self) -> bool:
        """Whether a refresh would find all that was written."""

    def get(self, key: str, /) -> str | None: ...

    def __setitem__(self, key: str, value: str, /) -> None: ...

    def drop(self, key: str, /) -> None:
        """Works even when the storage is full."""


def stored_lines(store: RoomStorage, name: str) -> Iterator[str]:
    for chunk in count():
        text = store.get(f"{name}{chunk}")
        lines = text.split("\n") if text else []
        yield from lines
        if len(lines) != CHUNK:
            return


class Persisted:
    def __init__(self, store: RoomStorage) -> None:
        self._store = store
        self._raft: RaftState | None = None
        self._points = [Checkpoint()]  # of the log as it is stored
        self._shown = 0

    def read(self, name: str, reader: Callable[[Field], T], otherwise: T) -> T:
        with suppress(Invalid):
            return reader(read_json(self._store.get(name) or "", VALUE_BYTES))
        return otherwise

    def number(self, name: str) -> int:
        text = self._store.get(name) or ""
        return int(text) if text.isdecimal() and len(text) < 12 else 0

    def note(self, name: str, value: object) -> None:
        self._store[name] = encode(value)

    def consensus(self, me: str) -> Consensus[Ledger]:
        """With as much of the log as is undamaged. The others have the rest."""
        ledger = Ledger()
        with suppress(Invalid, UnicodeError):
            for line in stored_lines(self._store, "lines"):
                ledger.add(line)
        self._points = ledger.points[:]
        core = Consensus(me, ledger, self.read(RAFT, RaftState.read, None))
        core.forgetful = bool(len(ledger)) and not self._store.get(RAFT)
        core.set_storing(self._store.stored)
        self._shown = core.shown
        return core

    def keep(self, core: Consensus[Ledger]) -> None:
        store, log, kept = self._store, core.log, self._points
        if log.tip is not kept[-1]:
            same = len(kept) - 1
            while not log.holds(same, kept[same].digest):
                same -= 1
            # The last chunk written is never full, so reading stops there, whatever an older log left behind it.
            for chunk in range(same // CHUNK, len(log) // CHUNK + 1):
                store[f"lines{chunk}"] = "\n".join(log.lines[chunk * CHUNK : (chunk + 1) * CHUNK])
            kept[same:] = log.points[same:]
        if store.stored and not core.forgetful and (raft := core.raft) != self._raft:
            self._raft = raft
            self.note(RAFT, raft)
        storing = store.stored
        if core.leading and not storing:
            if core.storing:
                core.shown = min(core.shown, self._shown)  # it counted on its own copy
            self._raft = None
            if store.get(RAFT):
                store.drop(RAFT)
        core.set_storing(storing)
        self._shown = core.shown
