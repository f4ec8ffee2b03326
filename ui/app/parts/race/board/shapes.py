"""The shapes of which a course is drawn. A point is a complex number, x + yj, in pixels."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from typing import NamedTuple

from ui.app.html import Element, art_path, h


class Prop(NamedTuple):
    """One of the drawings in static/art, with its middle at `centre`."""

    name: str
    centre: complex
    size: float

    @property
    def drawn(self) -> Element:
        corner = self.centre - (1 + 1j) * self.size / 2
        return h("image", href=art_path(self.name), x=corner.real, y=corner.imag, width=self.size, height=self.size)


def px(**lengths: float) -> dict[str, str]:
    """For a `style`."""
    return {name: f"{length:.0f}px" for name, length in lengths.items()}


def xy(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"


def path(classes: str, d: str, width: float = 0, **attributes: object) -> Element:
    return h(f"path.{classes}", d=d, stroke_width=f"{width:.1f}" if width else None, **attributes)


def line(points: Iterable[complex]) -> str:
    return "M" + "L".join(map(xy, points))


def blob(points: Sequence[complex]) -> str:
    """A smooth closed outline inside these corners."""
    curves = (f"Q{xy(here)} {xy((here + there) / 2)}" for here, there in pairwise([*points, points[0]]))
    return f"M{xy((points[-1] + points[0]) / 2)}{''.join(curves)}z"


def text(classes: str, words: str, centre: complex) -> Element:
    return h(f"text.{classes}", words, x=f"{centre.real:.1f}", y=f"{centre.imag:.1f}")
