"""What a tab must still know after a refresh. It is written before any letter that depends on it is sent."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import count
from typing import Protocol, TypeVar

from engine.game import Invalid
from engine.room.consensus import Consensus, Standing
from engine.room.ledger import Ledger
from engine.room.log import Point
from engine.room.wire import Field, encode, read_json

PAGE = 50  # lines; a move then rewrites a few kB, not the whole log
VALUE_BYTES = 400_000
T = TypeVar("T")


class Store(Protocol):
    """Lasting storage for one room, which has kept a value by the time it returns. A `dict` will do."""

    def get(self, key: str, /) -> str | None: ...

    def __setitem__(self, key: str, value: str, /) -> None: ...


def stored_lines(store: Store, name: str) -> Iterator[str]:
    for page in count():
        text = store.get(f"{name}{page}")
        lines = text.split("\n") if text else []
        yield from lines
        if len(lines) != PAGE:
            return


class Saved:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._standing: Standing | None = None
        self._points = [Point()]  # of the log as it is stored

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
        return Consensus(me, ledger, self.read("standing", Standing.read, None))

    def keep(self, core: Consensus[Ledger]) -> None:
        log, kept = core.log, self._points
        if log.tip is not kept[-1]:
            same = len(kept) - 1
            while not log.holds(same, kept[same].digest):
                same -= 1
            # The last page written is never full, so reading stops there, whatever an older log left behind it.
            for page in range(same // PAGE, len(log) // PAGE + 1):
                self._store[f"lines{page}"] = "\n".join(log.lines[page * PAGE : (page + 1) * PAGE])
            kept[same:] = log.points[same:]
        if (standing := core.standing) != self._standing:
            self._standing = standing
            self.note("standing", standing)
