"""Where the names go on a big screen, so that none covers another."""

from collections.abc import Mapping

from ui.app.parts.board.geometry import Geometry, Spot

# In figures, and a little over: the height of a name, and the width of a letter and of the longest name.
LINE, LETTER, WIDEST = 0.27, 0.125, 1.55


def place_names(names: Mapping[str, str], spots: Mapping[str, Spot], geometry: Geometry) -> dict[str, complex]:
    """The middle of each racer's name: under it or over it, or else as near as there is room."""
    line, placed, widths = LINE * geometry.figure, dict[str, complex](), dict[str, float]()
    for racer in sorted(names, key=lambda racer: -spots[racer].y):
        x, y, size = spots[racer]
        widths[racer] = width = min(WIDEST, LETTER * (len(names[racer]) + 1)) * geometry.figure
        x = min(max(x, width / 2), geometry.width - width / 2)
        behind = any(abs(spots[other].x - x) < 0.7 * size and 0.4 < (spots[other].y - y) / size < 1 for other in names)
        under, over = [y + (0.3 + n) * line for n in range(12)], [y - size - (0.1 + n) * line for n in range(12)]
        tries = [*over, *under] if behind else [*under[:2], *over, *under[2:]]
        free = (
            at
            for at in tries
            if -line <= at <= geometry.height + line
            and all(
                abs(p.imag - at) >= 0.99 * line or abs(p.real - x) >= (width + widths[r]) / 2 for r, p in placed.items()
            )
        )
        placed[racer] = complex(x, next(free, tries[0]))
    return placed
