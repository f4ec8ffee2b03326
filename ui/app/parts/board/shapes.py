"""A drawing as plain values, so that it can be made and checked without a browser."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple


class Shape(NamedTuple):
    selector: str  # an SVG tag and its classes
    attributes: Mapping[str, object]
    text: str = ""


class Prop(NamedTuple):
    """One of the drawings in static/art, with its middle at `centre`."""

    name: str
    centre: complex
    size: float


def xy(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"


def path(classes: str, d: str, width: float = 0, **attributes: object) -> Shape:
    return Shape(f"path.{classes}", {"d": d, **({"stroke_width": f"{width:.1f}"} if width else {}), **attributes})


def line(points: Iterable[complex]) -> str:
    return "M" + "L".join(map(xy, points))


def blob(points: Sequence[complex]) -> str:
    """A smooth closed outline inside these corners."""
    curves = (f"Q{xy(here)} {xy((here + there) / 2)}" for here, there in pairwise([*points, points[0]]))
    return f"M{xy((points[-1] + points[0]) / 2)}{''.join(curves)}z"


def text(classes: str, words: str, centre: complex) -> Shape:
    return Shape(f"text.{classes}", {"x": f"{centre.real:.1f}", "y": f"{centre.imag:.1f}"}, words)
