"""Where each space and figure goes, in pixels. The track snakes through 32 cells, of which Start takes two."""

from typing import NamedTuple

from engine.race import START

CELLS = 32
SMALLEST_FIGURE, LARGEST_FIGURE = 33, 104


class Box(NamedTuple):
    x: float  # the centre
    y: float
    width: float
    height: float


class Spot(NamedTuple):
    x: float  # where the feet are
    y: float
    size: float


class Geometry:
    def __init__(self, width: float, height: float) -> None:
        self.width, self.height = width, height
        self.columns = max((8, 4), key=lambda columns: min(width / columns, 1.25 * height * columns / CELLS))
        self.rows = CELLS // self.columns
        self.margin = max(6.0, min(width, height) * 0.018)
        self.cell = (width - 2 * self.margin) / self.columns
        # Figures on the top row stand taller than their space.
        self.top = self.margin + (0.02 * height if self.rows == 4 else 2)
        self.pitch = (height - self.top - self.margin) / self.rows
        self.lane = min(self.pitch * (0.74 if self.rows == 8 else 0.72), self.cell * 1.05)

    def row(self, space: int) -> int:
        return (space + 1) // self.columns

    def heading(self, space: int) -> int:
        """1 where the track runs to the right, -1 to the left."""
        return -1 if self.row(space) % 2 else 1

    def box(self, space: int) -> Box:
        row, along = divmod(space + 1, self.columns)
        column = self.columns - 1 - along if row % 2 else along
        x, y = self.margin + (column + 0.5) * self.cell, self.top + (row + 0.5) * self.pitch
        return (
            Box(x - self.cell / 2, y, 2 * self.cell, self.lane) if space == START else Box(x, y, self.cell, self.lane)
        )

    def spots(self, space: int, count: int) -> list[Spot]:
        """Room for `count` figures on one space, with every one of them in sight."""
        box = self.box(space)
        tall = max(box.height, 0.92 * self.pitch)

        def size(columns: int) -> float:
            rows = -(-count // columns)
            return min(
                1.12 * box.width / columns,
                1.16 * tall / rows,
                min(1.14 * box.height, 0.86 * self.pitch),
                0.8 * self.cell,
            )

        columns = max(range(count, 0, -1), key=size)
        rows = -(-count // columns)
        side = max(SMALLEST_FIGURE, min(LARGEST_FIGURE, size(columns)))
        # On a very small board a crowd spills over its space sooner than hide anyone.
        across = max(0.55 * side, min(side, (box.width - 0.88 * side) / max(1, columns - 1)))
        down = max(0.55 * side, min(0.86 * side, (tall - 0.8 * side) / max(1, rows - 1)))
        floor = box.y + (0.38 * box.height if rows == 1 else min(tall / 2, (side + down * (rows - 1)) / 2))
        spots = []
        for index in range(count):
            row, column = divmod(index, columns)
            in_row = min(columns, count - row * columns)
            spots.append(Spot(box.x + (column - (in_row - 1) / 2) * across, floor - (rows - 1 - row) * down, side))
        return spots
