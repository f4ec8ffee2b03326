"""What a tab must still know after a refresh. It is written before any letter that depends on it is sent."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count
from typing import NamedTuple, Protocol

from engine.game import Answer, Invalid
from engine.game.questions import read_answer
from engine.room.ledger import Ledger
from engine.room.letters import encode, read_json, unpack, word

PAGE = 50  # lines; a move then rewrites a few kB, not the whole log


class Store(Protocol):
    """Lasting storage for one room. A `dict` will do."""

    def get(self, key: str, /) -> str | None: ...

    def __setitem__(self, key: str, value: str, /) -> None: ...


class Choice(NamedTuple):
    """My answer, kept until the log has it. For a line-up it is the only way to open the seal."""

    anchor: str
    value: Answer
    salt: str


class Saved:
    def __init__(self, store: Store) -> None:
        self._store = store

    def number(self, name: str) -> int:
        text = self._store.get(name) or ""
        return int(text) if text.isdecimal() and len(text) < 12 else 0

    def note(self, name: str, number: int) -> None:
        self._store[name] = str(number)

    def choice(self) -> Choice | None:
        with suppress(Invalid):
            return Choice(*unpack(read_json(self._store.get("choice") or ""), word, read_answer, word))
        return None

    def note_choice(self, choice: Choice) -> None:
        self._store["choice"] = encode(choice)

    def ledger(self) -> Ledger:
        """As much of the log as is undamaged. The others have the rest."""
        ledger = Ledger()
        with suppress(Invalid, UnicodeError):
            for line in self._lines():
                ledger.add(line)
        return ledger

    def note_lines(self, lines: Sequence[str], start: int) -> None:
        # The last page written is never full, so reading stops there, whatever an older log left behind it.
        for page in range(start // PAGE, len(lines) // PAGE + 1):
            self._store[f"log{page}"] = "\n".join(lines[page * PAGE : (page + 1) * PAGE])

    def _lines(self) -> Iterator[str]:
        for page in count():
            text = self._store.get(f"log{page}")
            lines = text.split("\n") if text else []
            yield from lines
            if len(lines) != PAGE:
                return
