"""Puts a figure together, in the palette and outline of the printed ones."""

from __future__ import annotations

from collections.abc import Iterable
from random import Random
from typing import NamedTuple
from urllib.parse import quote

from engine.inventions import Invention
from ui.app.words.invented.figure_parts import BODIES, COLOURS, FACES, HATS, INK, PAPER, PROPS, SHOES, Shape

# Links and saves hold places in these lists, and in those of the parts: add only at their ends.
GAGS = (
    *("tomato", "peel", "slime", "hearts", "balloons", "rocket", "gust", "spiral", "coin", "anchor", "boulder"),
    *("swords", "hat", "potion", "gulp", "plunger", "kick", "broom"),
)
SOUNDS = (
    *("boing", "honk", "splat", "sparkle", "zip", "meow", "croak", "cackle", "rocket", "whistle", "party", "rumble"),
)
SHADOW, EDGE = "translate(2.6 -2.6)", 3.4


class Looks(NamedTuple):
    body: int = 0
    face: int = 0
    hat: int = 0
    prop: int = 0
    colour: int = 0
    trim: int = 1  # the colour of its hat, prop and shoes
    gag: int = 0
    sound: int = 0

    @classmethod
    def of(cls, invention: Invention) -> Looks:
        """A racer from a file may have no looks, or another program's. Its id then decides them."""
        given = invention.looks
        if isinstance(given, list) and len(given) >= len(COUNTS) and all(type(each) is int for each in given):
            return cls(*(each % count for each, count in zip(given, COUNTS, strict=False)))
        return cls.random(Random(invention.id))

    @classmethod
    def random(cls, rng: Random) -> Looks:
        colour, trim = rng.sample(range(len(COLOURS)), 2)
        return cls(*map(rng.randrange, COUNTS))._replace(colour=colour, trim=trim)

    @property
    def gag_name(self) -> str:
        return GAGS[self.gag]

    @property
    def sound_name(self) -> str:
        return SOUNDS[self.sound]


COUNTS = Looks(*map(len, (BODIES, FACES, HATS, PROPS, COLOURS, COLOURS, GAGS, SOUNDS)))


def drawing(looks: Looks) -> str:
    body, (skin, shade) = BODIES[looks.body], COLOURS[looks.colour]
    paints = {"skin": skin, "shade": shade, "trim": COLOURS[looks.trim][0]}
    layers = (
        ("", (*(SHOES if body.shod else ()), *body.behind)),
        ("", PROPS[looks.prop]),
        ("", (Shape(body.outline, "shaded"), *body.marks)),
        (f"translate(30 {body.eyes})", FACES[looks.face]),
        (f"translate(29 {body.top})", HATS[looks.hat]),
    )
    edge = "".join(_group(at, (_edge(shape) for shape in shapes)) for at, shapes in layers)
    figure = "".join(_group(at, (_path(shape, paints) for shape in shapes)) for at, shapes in layers)
    return (
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 64 64' width='64' height='64'>"
        "<g fill='none' stroke-linejoin='round' stroke-linecap='round'>"
        f"<g stroke='{PAPER}'>{edge}</g><g stroke='{INK}'>{figure}</g></g></svg>"
    )


def address(looks: Looks) -> str:
    return "data:image/svg+xml," + quote(drawing(looks), safe="/=:,.-")


def _group(transform: str, paths: Iterable[str]) -> str:
    return f"<g transform='{transform or 'scale(1)'}'>{''.join(paths)}</g>"


def _edge(shape: Shape) -> str:
    """The pale rim that sets a figure off from a dark board."""
    return f"<path d='{shape.d}' stroke-width='{shape.width + EDGE:.1f}'/>" if shape.width >= 1.8 else ""


def _path(shape: Shape, paints: dict[str, str]) -> str:
    d, fill, width, stroke = shape
    if fill == "shaded":
        return (
            f"<clipPath id='b'><path d='{d}'/></clipPath><path d='{d}' fill='{paints['shade']}' stroke='none'/>"
            f"<g clip-path='url(#b)'><path d='{d}' transform='{SHADOW}' fill='{paints['skin']}' stroke='none'/></g>"
        ) + _path(shape._replace(fill="none"), paints)
    line = f" stroke='{paints.get(stroke, stroke)}'" if stroke else ""
    return f"<path d='{d}' fill='{paints.get(fill, fill)}' stroke-width='{width}'{line}/>"
