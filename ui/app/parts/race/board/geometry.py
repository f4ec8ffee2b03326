"""Where each space and figure goes, in pixels."""

from bisect import bisect
from math import sqrt
from typing import NamedTuple

from engine.race import FINISH, START
from engine.race.track import CORNERS
from ui.app.parts.race.board.route import ROUTES, Route

SMALLEST_FIGURE, LARGEST_FIGURE = 34, 132
# The course is measured in spaces, from the middle of space 0. Start and the Finish are longer than the rest.
PINS = (-1.3, *CORNERS, FINISH + 0.6)
# The size of each of so many figures on one space.
CROWDED = (1, 1, 0.93, 0.76, 0.76, 0.72, 0.72, 0.68, 0.68)
CROWDED_START = (1, 1, 1, 1, 0.93, 0.76, 0.76, 0.68, 0.68)


PAVED = ("meadow", "sugar", "ice", "clock", "farm")


class Box(NamedTuple):
    x: float  # the centre
    y: float
    width: float
    height: float


class Spot(NamedTuple):
    x: float  # where the feet are
    y: float
    size: float


def shape_of(width: float, height: float) -> str:
    return "wide" if width > 1.05 * height else "tall"


class Geometry:
    def __init__(self, width: float, height: float, place: str = "meadow", shape: str = "") -> None:
        self.width, self.height, self.place = width, height, place
        self.paved = place in PAVED  # a road with lanes, or else stepping stones
        self.shape = shape or shape_of(width, height)
        scale = sqrt(min(width, 2.3 * height) * min(height, 1.7 * width))
        self.figure = max(SMALLEST_FIGURE, min(LARGEST_FIGURE, scale * (0.139 if self.shape == "wide" else 0.127)))
        self.road = scale * (0.1 if self.shape == "wide" else 0.104)
        side, top = 0.7 * self.road + 3, max(0.86 * self.figure, 0.6 * self.road) + 4
        self.route = Route(
            ROUTES["meadow" if self.paved else "wilds", self.shape],
            complex(side, top),
            width - 2 * side,
            height - top - side,
        )
        self.centres = [self.point(-0.4), *map(self.point, range(1, FINISH)), self.point(FINISH + 0.2)]

    def along(self, space: float) -> float:
        """How far along the route the middle of a space is. Half a space less is where it begins."""
        leg, marks = min(max(bisect(PINS, space), 1), len(PINS) - 1), self.route.marks
        share = (space - PINS[leg - 1]) / (PINS[leg] - PINS[leg - 1])
        return marks[leg - 1] + share * (marks[leg] - marks[leg - 1])

    def point(self, space: float) -> complex:
        return self.route.at(self.along(space))

    def way(self, space: float) -> complex:
        """The direction of the race there, of length 1."""
        return self.route.way(self.along(space))

    def stretch(self, start: float, end: float) -> list[complex]:
        return self.route.between(self.along(start), self.along(end))

    def heading(self, space: int) -> int:
        """1 where a figure faces right, -1 where it faces left."""
        return -1 if (self.point(space + 1.2) - self.point(space - 0.3)).real < 0 else 1

    def leap(self, space: int, distance: int) -> complex:
        """The top of the arc from an arrow to where it leads, on the side of the road that has more room."""
        start, end = self.centres[space], self.centres[min(FINISH, max(START, space + distance))]
        aside = 1j * (end - start) / abs(end - start) * self.road

        def room(point: complex) -> float:
            edge = min(point.real, point.imag, self.width - point.real, self.height - point.imag)
            return min(2.5 * edge, *(abs(point - centre) for centre in self.centres))

        return max(((start + end) / 2 + aside * lift for lift in (0.72, -0.72, 0.3, -0.3)), key=room)

    def box(self, space: int) -> Box:
        return Box(self.centres[space].real, self.centres[space].imag, 1.15 * self.road, self.road)

    def space_at(self, x: float, y: float) -> int:
        """The nearest one."""
        return min(range(START, FINISH + 1), key=lambda space: abs(self.centres[space] - complex(x, y)))

    def spots(self, space: int, count: int) -> list[Spot]:
        """Room for `count` figures on one space, back row first, with every face in sight."""
        centre = self.centres[space]
        size = max(SMALLEST_FIGURE, self.figure * (CROWDED_START if space == START else CROWDED)[count])
        rows = [count] if count < 3 else [count // 2, count - count // 2]
        across, down = (0.66 if len(rows) == 1 else 0.8) * size, 0.64 * size
        stagger = 0.22 * across if len(rows) == 2 and rows[0] == rows[1] else 0
        half = (rows[-1] - 1) / 2 * across + stagger + size / 2
        x = min(max(centre.real, half), self.width - half)
        floor = centre.imag + 0.3 * self.road + (len(rows) - 1) * 0.4 * down
        floor = min(max(floor, 0.94 * size + (len(rows) - 1) * down), self.height - 0.1 * size)
        return [
            Spot(
                x + (column - (length - 1) / 2) * across + (2 * row - 1) * stagger,
                floor - (len(rows) - 1 - row) * down,
                size,
            )
            for row, length in enumerate(rows)
            for column in range(length)
        ]
