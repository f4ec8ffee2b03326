"""What version 1 of a challenge knows of racers. Links rest on these copies, so they must never change."""

import json
import pkgutil
from functools import cache
from typing import Any, NamedTuple

from engine.inventions import Cast
from engine.race import Track
from engine.reading import Field

ORDINARY = "banana"  # an unrated racer is taken for this one


class Rating(NamedTuple):
    points: int  # twentieths, in a race for 4 and 2
    wins: int  # in 100 races


def rating(racer: str, track: Track, players: int) -> Rating:
    ratings, wild = _read("ratings-1.json"), bool(track.stars) or len(track.special) > 5
    return Rating(*ratings.get(racer, ratings[ORDINARY])[wild][players - 2])


@cache
def first_pack() -> Cast:
    return Cast.read(Field(_read("pack-1.json")))


@cache
def _read(name: str) -> Any:
    return json.loads(pkgutil.get_data("engine.challenge", name) or b"")
