"""The inventions that come with the game."""

import json
import pkgutil
from functools import cache

from engine.inventions.cast import Cast
from engine.inventions.rules import Invention
from engine.reading import Field


@cache
def pack() -> Cast:
    """Our own racers, which are not from the box. A game holds its own copy, so changing one changes no save."""
    return _read("pack.json")


def printed() -> dict[str, Invention]:
    """By its id, each printed racer that can be written as an invention. Centaur's is his card of 2025."""
    return {invention.id.removeprefix("my-"): invention for invention in _read("printed.json")}


def _read(name: str) -> Cast:
    return Cast.read(Field(json.loads(pkgutil.get_data("engine.inventions", name) or b"")))
