"""The two tracks."""

from collections.abc import Mapping

START = 0
FINISH = 30
CORNERS = (12, 15)


class Track:
    __slots__ = ("arrows", "footprints", "id", "special", "stars")

    def __init__(self, name: str, stars: frozenset[int], footprints: frozenset[int], arrows: Mapping[int, int]) -> None:
        self.id = name
        self.stars = stars
        self.footprints = footprints
        self.arrows = arrows
        self.special = stars.union(footprints, arrows)


MILD_MILE = Track("mild", frozenset(), frozenset(), {})
WILD_WILDS = Track("wild", frozenset({1, 13}), frozenset({5, 17, 26}), {7: 3, 11: 1, 16: -4, 23: 2, 24: -2})
TRACKS = {track.id: track for track in (MILD_MILE, WILD_WILDS)}
