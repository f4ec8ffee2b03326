"""Tracks. Each has an id that says all there is to it, so whatever carries an id carries the track."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from functools import lru_cache
from typing import Any

from engine.errors import Invalid

START = 0
FINISH = 30
CORNERS = (12, 15)
SPACES = range(START + 1, FINISH)  # where a sign can stand
OWN = "own:"  # then a sign for each of SPACES, then the name
PLAIN, STAR, FOOTPRINTS = ".*x"
ARROWS = dict(zip("fedcba123456", (*range(-6, 0), *range(1, 7)), strict=True))
LETTERS = {distance: letter for letter, distance in ARROWS.items()}
NAME_LENGTH = 24


class Track:
    __slots__ = ("arrows", "footprints", "id", "is_own", "name", "special", "stars")

    def __init__(
        self, key: str, stars: Collection[int], footprints: Collection[int], arrows: Mapping[int, int]
    ) -> None:
        self.id = key
        self.is_own = key.startswith(OWN)
        self.name = key[len(OWN) + len(SPACES) :]  # as its maker typed it; the catalogues name the standard two
        self.stars, self.footprints, self.arrows = frozenset(stars), frozenset(footprints), arrows
        self.special = self.stars.union(footprints, arrows)

    @staticmethod
    def of(key: str) -> Track:
        return TRACKS.get(key) or _spelled(key)

    @staticmethod
    def own(name: str, stars: Collection[int], footprints: Collection[int], arrows: Mapping[int, int]) -> Track:
        """Raises `Invalid` with the space and the reason. `Field.track` calls it for a name that a person typed."""
        signs: dict[int, str] = {}
        for spaces, sign in ((stars, STAR), (footprints, FOOTPRINTS), (arrows, "")):
            for space in spaces:
                if space not in SPACES:
                    raise Invalid("Space {space} can't hold a sign; signs stand on spaces 1 to 29.", space=space)
                if space in signs:
                    raise Invalid("Space {space} has two signs, and can hold only one.", space=space)
                if not sign and arrows[space] not in LETTERS:
                    raise Invalid("The arrow on space {space} must go 1 to 6 spaces, forward or back.", space=space)
                signs[space] = sign or LETTERS[arrows[space]]
        return Track.of(OWN + "".join(signs.get(space, PLAIN) for space in SPACES) + name)

    def to_json(self) -> Any:
        """What `Field.track` reads."""
        arrows = {str(space): distance for space, distance in self.arrows.items()}
        signs = {
            "name": self.name,
            "stars": sorted(self.stars),
            "footprints": sorted(self.footprints),
            "arrows": arrows,
        }
        return signs if self.is_own else self.id


@lru_cache(64)
def _spelled(key: str) -> Track:
    signs = dict(zip(SPACES, key.removeprefix(OWN), strict=False))
    stars, footprints = ([space for space in signs if signs[space] == sign] for sign in (STAR, FOOTPRINTS))
    return Track(key, stars, footprints, {space: ARROWS[sign] for space, sign in signs.items() if sign in ARROWS})


MILD_MILE = Track("mild", (), (), {})
WILD_WILDS = Track("wild", (1, 13), (5, 17, 26), {7: 3, 11: 1, 16: -4, 23: 2, 24: -2})
TRACKS = {track.id: track for track in (MILD_MILE, WILD_WILDS)}
