"""One peer's copy of the log, and how it is brought level with the host's. Joining, refreshing and healing are this."""

from __future__ import annotations

from collections.abc import Sequence

from engine.game import Field
from engine.room.ledger import Ledger
from engine.room.letters import Status, count, unpack, word
from engine.room.limits import PAGE_BYTES
from engine.room.saved import Saved


class Replica:
    def __init__(self, saved_state: Saved) -> None:
        self._saved_state = saved_state
        self.ledger = saved_state.ledger()
        self.shown = min(saved_state.number("shown"), len(self.ledger))
        self.agreed = 0  # how much is known to be the same as the host's
        self.rewinds = 0  # times that moves already shown gave way to another history
        self._saved, self._saved_shown = len(self.ledger), self.shown

    @property
    def moves(self) -> int:
        return self.ledger.points[self.shown].moves

    def save(self) -> None:
        if self._saved != len(self.ledger):
            self._saved_state.note_lines(self.ledger.lines, self._saved)
            self._saved = len(self.ledger)
        if self._saved_shown != self.shown:
            self._saved_state.note("shown", self.shown)
            self._saved_shown = self.shown

    def take(self, status: Status, lines: Sequence[str]) -> None:
        """Takes what the host says. Raises `Invalid` at a line that breaks the rules, keeping those before it."""
        if lines and self.ledger.holds(status.start, status.base):
            for index, line in enumerate(lines, status.start):
                if index == len(self.ledger):
                    self.ledger.add(line)
                elif self.ledger.lines[index] != line:
                    self._branch(index, line)
                self.agreed = max(self.agreed, index + 1)
        if self.ledger.holds(status.length, status.digest):
            self.agreed = status.length
        self.shown = max(self.shown, min(status.shown, self.agreed))

    def landmarks(self) -> list[tuple[int, str]]:
        """Points at doubling distances from the end, from which the host can tell where to start sending."""
        length = len(self.ledger)
        lengths = {self.agreed, *(max(length + 1 - 2**power, 0) for power in range(16))}
        return [(at, self.ledger.points[at].digest) for at in sorted(lengths)]

    def common(self, landmarks: Field) -> int:
        points = (unpack(landmark, count, word) for landmark in landmarks.items(0, 20))
        return max((length for length, digest in points if self.ledger.holds(length, digest)), default=0)

    def page(self, start: int) -> list[str]:
        lines, size = [], 0
        for line in self.ledger.lines[start : start + 400]:
            size += len(line) + 1
            if size > PAGE_BYTES:
                break
            lines.append(line)
        return lines

    def _branch(self, index: int, line: str) -> None:
        ledger = Ledger([*self.ledger.lines[:index], line])
        self.rewinds += self.moves > self.ledger.points[index].moves
        self.ledger, self.agreed = ledger, index
        self.shown, self._saved = min(self.shown, index), min(self._saved, index)
