"""The line that a course follows. A point is a complex number, x + yj, in pixels."""

from bisect import bisect
from cmath import phase
from collections.abc import Sequence
from itertools import accumulate, pairwise
from math import tan

# The bends of each course, in hundredths of the board: from Start to the first corner, between the corners, and on to
# the Finish. Each leg but the last ends on its corner.
ROUTES = {
    ("meadow", "wide"): (
        "0,4 24,6 55,-6 56,68 74,70 74,-4 100,-4",
        "97,50 102,102",
        "72,97 54,102 30,94 0,102 -1,42 20,38 30,58 43,46",
    ),
    ("meadow", "tall"): (
        "0,1 50,-1 102,-1 103,38 66,38 64,18 34,20 -2,18",
        "-1,50 -2,77",
        "30,78 32,44 56,50 55,84 80,84 79,54 103,54 102,102 60,100 26,102",
    ),
    ("wilds", "wide"): (
        "0,100 30,102 32,62 0,64 -2,-4 24,-4 28,30 44,24 46,-4",
        "67,-6 67,44",
        "44,58 44,102 72,102 80,66 79,-4 101,-4 101,50 97,100",
    ),
    ("wilds", "tall"): (
        "0,1 50,-2 102,0 102,22 54,15 0,17 0,38 40,32 76,35",
        "74,54 24,48",
        "22,69 62,70 102,60 103,85 52,86 -2,78 -2,101 50,102 96,101",
    ),
}
STEPS = 8  # straight pieces to a bend


class Route:
    """Bends are rounded as widely as their neighbours allow. `marks` says how far along each corner lies."""

    def __init__(self, legs: Sequence[str], origin: complex, width: float, height: float) -> None:
        bends = [
            origin + complex(float(x) * width, float(y) * height) / 100
            for x, y in (pair.split(",") for leg in legs for pair in leg.split())
        ]
        self.points = [bends[0]]
        for before, bend, after in zip(bends, bends[1:], bends[2:], strict=False):
            self.points += _rounded(before, bend, after)
        self.points.append(bends[-1])
        self.lengths = [0.0, *accumulate(abs(there - here) for here, there in pairwise(self.points))]
        corners = accumulate(len(leg.split()) for leg in legs[:-1])
        self.marks = [0.0, *(self.lengths[(n - 2) * (STEPS + 1) + 1 + STEPS // 2] for n in corners), self.lengths[-1]]

    def at(self, length: float) -> complex:
        """Past either end, the line runs straight on."""
        index = min(max(bisect(self.lengths, length), 1), len(self.points) - 1)
        here, there = self.points[index - 1 : index + 1]
        return here + (there - here) / abs(there - here) * (length - self.lengths[index - 1])

    def way(self, length: float) -> complex:
        step = self.at(length + 3) - self.at(length - 3)
        return step / abs(step)

    def between(self, start: float, end: float) -> list[complex]:
        inner = self.points[bisect(self.lengths, start) : bisect(self.lengths, end)]
        return [self.at(start), *inner, self.at(end)]


def _rounded(before: complex, bend: complex, after: complex) -> list[complex]:
    """An arc of a circle, as the cubic curve nearest to it."""
    reach = 0.495 * min(abs(bend - before), abs(after - bend))
    into, out = (bend - before) / abs(bend - before), (after - bend) / abs(after - bend)
    turn = max(0.01, abs(phase(out / into)))
    pull = 4 / 3 * tan(turn / 4) / tan(turn / 2) * reach
    start, end = bend - reach * into, bend + reach * out
    first, second = start + pull * into, end - pull * out
    return [
        (1 - t) ** 3 * start + 3 * (1 - t) ** 2 * t * first + 3 * (1 - t) * t**2 * second + t**3 * end
        for t in (step / STEPS for step in range(STEPS + 1))
    ]
