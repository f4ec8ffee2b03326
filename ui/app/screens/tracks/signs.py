"""Changes to a track, and the words for what stands on it. Tracks are ids here, as everywhere."""

from typing import TypeAlias

from engine.race import Track
from engine.race.track import NAME_LENGTH
from engine.reading import tidy_text
from ui.app.words.catalogue import tr

Sign: TypeAlias = str | int  # "star", "footprints", an arrow's distance, or "" for none


def signs_of(track: str) -> dict[int, Sign]:
    own = Track.of(track)
    return {**dict.fromkeys(own.stars, "star"), **dict.fromkeys(own.footprints, "footprints"), **own.arrows}


def named(track: str, name: str) -> str:
    """A standard track becomes one's own."""
    own = Track.of(track)
    return Track.own(tidy_text(name, NAME_LENGTH), own.stars, own.footprints, own.arrows).id


def toggled(track: str, space: int, sign: Sign) -> str:
    """Puts the sign there, or takes it away if it already is."""
    signs = signs_of(track)
    signs[space] = "" if signs.get(space) == sign else sign
    stars, footprints = ([at for at in signs if signs[at] == kind] for kind in ("star", "footprints"))
    arrows = {at: distance for at, distance in signs.items() if isinstance(distance, int)}
    return Track.own(Track.of(track).name, stars, footprints, arrows).id


def describe(space: int, sign: Sign) -> str:
    if isinstance(sign, int):
        if sign > 0:
            return tr("Space {number}: arrow, {distance} ahead", number=space, distance=sign)
        return tr("Space {number}: arrow, {distance} back", number=space, distance=-sign)
    if sign == "star":
        return tr("Space {number}: star", number=space)
    return tr("Space {number}: footprints", number=space) if sign else tr("Space {number}: empty", number=space)
