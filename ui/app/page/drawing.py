"""A picture to send, as plain values."""

from typing import NamedTuple


class Outline(NamedTuple):
    """An SVG path, moved and scaled."""

    d: str
    colour: str
    edge: float = 0
    x: float = 0
    y: float = 0
    scale: float = 1


class Lettering(NamedTuple):
    """Centred on `y`, and as small as it must be to fit in so many lines."""

    text: str
    x: float
    y: float
    size: float
    width: float
    lines: int = 1
    align: str = "left"


class Sticker(NamedTuple):
    """An image, centred on the point. One that won't load is left out."""

    address: str
    x: float
    y: float
    size: float
    turn: float = 0  # degrees


class Drawing(NamedTuple):
    width: int
    height: int
    label: str  # for a screen reader
    layers: list[Outline | Lettering | Sticker]
    ink: str = "#2b1b3d"


def box(x: float, y: float, width: float, height: float, colour: str, radius: float = 0) -> Outline:
    """One with round corners has an edge."""
    r, across, down, arc = radius, width - 2 * radius, height - 2 * radius, f"a{radius} {radius} 0 0 1"
    d = f"M{r} 0h{across}{arc} {r} {r}v{down}{arc} {-r} {r}h{-across}{arc} {-r} {-r}v{-down}{arc} {r} {-r}z"
    return Outline(d, colour, 4 * bool(radius), x, y)
