"""Each player's chance of winning as a game went on, and where it swung most."""

from bisect import bisect_right
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.game import Mark

MOST_POINTS = 300
SWINGS = 3
SMALLEST_SWING = 0.1  # any less may be noise in the playouts


class Swing(NamedTuple):
    start: int  # in events
    end: int
    player: int  # whose chance changed most
    before: float
    after: float


class Chances:
    """`found` is filled in by whoever does the counting, with the chances after so many events."""

    def __init__(self, marks: Sequence[Mark]) -> None:
        # A pick moves the chances too little to be worth a point of its own.
        wanted = [mark for mark in marks if mark.position.phase != "draft" or mark is marks[0] or mark is marks[-1]]
        stride = -(-len(wanted) // MOST_POINTS)
        self.marks = wanted[::-stride][::-1]
        self.found: dict[int, list[float]] = {}

    def missing(self) -> list[Mark]:
        """The ends first, then ever finer, so that the chart takes shape at once."""
        last = len(self.marks) - 1
        order = sorted(range(last + 1), key=lambda index: -(index & -index) if 0 < index < last else -2 * last)
        return [self.marks[index] for index in order if self.marks[index].events not in self.found]

    def points(self) -> list[tuple[int, list[float]]]:
        return sorted(self.found.items())

    def at(self, told: int) -> list[float] | None:
        index = bisect_right(self.marks, told, key=lambda mark: mark.events)
        return self.found.get(self.marks[index - 1].events) if index else None

    def swings(self) -> list[Swing]:
        """The biggest, in the order they came."""
        found = []
        for (start, before), (end, after) in pairwise(self.points()):
            change, player = max(
                (abs(new - old), seat) for seat, (old, new) in enumerate(zip(before, after, strict=True))
            )
            if change >= SMALLEST_SWING:
                found.append(Swing(start, end, player, before[player], after[player]))
        return sorted(sorted(found, key=lambda swing: -abs(swing.after - swing.before))[:SWINGS])
