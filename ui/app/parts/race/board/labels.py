"""Where the names go on a big screen, so that none covers another."""

from collections.abc import Mapping
from itertools import product
from math import hypot

from ui.app.parts.race.board.geometry import Geometry, Spot

# In figures, and a little over: the height of a name, and the width of a letter and of the longest name.
LINE, LETTER, WIDEST = 0.27, 0.125, 1.55
BODY = 0.8  # the share of a figure's square that is drawn on
STEPS = sorted(product(range(-12, 13), range(12)), key=lambda step: hypot(*step))  # in lines: aside, and away


def place_names(names: Mapping[str, str], spots: Mapping[str, Spot], geometry: Geometry) -> dict[str, complex]:
    """The middle of each racer's name: as near its feet as it can be on the board, clear of figures and of names."""
    line, placed = LINE * geometry.figure, dict[str, complex]()
    taken = [(complex(x, y - 0.52 * size), BODY * size, BODY * size) for x, y, size in spots.values()]
    for racer in sorted(names, key=lambda racer: -spots[racer].y):
        x, y, size = spots[racer]
        width = min(WIDEST, LETTER * (len(names[racer]) + 1)) * geometry.figure
        under, over = complex(x, y + 0.3 * line), complex(x, y - size - 0.3 * line)
        tries = (
            complex(min(max(at.real, width / 2), geometry.width - width / 2), at.imag)
            for aside, away in STEPS
            for start, way in ((under, 1), (over, -1), ((under + over) / 2, 0))
            for at in [start + complex(aside, way * away) * line]
            if line / 2 <= at.imag <= geometry.height - line / 2
        )
        free = (
            at
            for at in tries
            if all(
                abs(at.real - other.real) >= (width + wide) / 2 or abs(at.imag - other.imag) >= 0.99 * (line + high) / 2
                for other, wide, high in taken
            )
        )
        placed[racer] = next(free, under)
        taken.append((placed[racer], width, line))
    return placed
