"""What stands beside the road. Each thing takes the largest clearing left, so any shape of board is well filled."""

from cmath import rect
from itertools import cycle
from math import tau
from random import Random
from typing import NamedTuple

from engine.race import FINISH, Track
from engine.race.track import CORNERS
from engine.season.tracks import venue_of
from ui.app.html import Element
from ui.app.parts.race.board.geometry import Geometry
from ui.app.parts.race.board.shapes import Prop, blob, path, xy


class Place(NamedTuple):
    landmarks: tuple[str, str]  # one for each corner
    fans: tuple[str, ...]
    large: tuple[str, ...]
    small: tuple[str, ...]


DAY_FANS, NIGHT_FANS = ("fans-a", "fans-b"), ("fans-c", "fans-d")
PLACES = {
    "meadow": Place(
        ("windmill", "tent"),
        DAY_FANS,
        ("tree", "duck", "tree", "hay", "tree", "sheep", "flowers"),
        ("flowers", "sheep", "tree"),
    ),
    "wilds": Place(
        ("volcano", "skull"),
        NIGHT_FANS,
        ("palm", "crystal", "snapper", "mushroom", "fern", "eyes"),
        ("fern", "mushroom", "eyes", "crystal"),
    ),
    "sugar": Place(
        ("cupcake", "lollipop"), DAY_FANS, ("lollipop", "gumdrop", "cupcake", "gumdrop"), ("gumdrop", "lollipop")
    ),
    "bog": Place(
        ("shack", "croc"), NIGHT_FANS, ("reeds", "croc", "snapper", "reeds", "mushroom"), ("reeds", "eyes", "mushroom")
    ),
    "space": Place(
        ("planet", "saucer"), NIGHT_FANS, ("crater", "crystal", "saucer", "crater", "planet"), ("crystal", "crater")
    ),
    "ice": Place(("igloo", "snowman"), DAY_FANS, ("pine", "pine", "snowman", "pine", "crystal"), ("pine", "crystal")),
    "clock": Place(("tower", "hourglass"), DAY_FANS, ("cog", "hourglass", "cog", "tower"), ("cog",)),
    "farm": Place(
        ("barn", "windmill"), DAY_FANS, ("hurdle", "hen", "hay", "sheep", "hurdle"), ("hen", "flowers", "hay")
    ),
    "dunes": Place(("pyramid", "palm"), DAY_FANS, ("cactus", "bones", "cactus", "palm"), ("cactus", "bones")),
    "peak": Place(("peak", "signpost"), NIGHT_FANS, ("pine", "boulder", "peak", "pine", "sheep"), ("boulder", "pine")),
    "sea": Place(("lighthouse", "whale"), DAY_FANS, ("whirl", "palm", "whale", "whirl"), ("whirl",)),
    "haunt": Place(
        ("manor", "skull"), NIGHT_FANS, ("pumpkin", "ghost", "eyes", "pumpkin"), ("pumpkin", "ghost", "eyes")
    ),
}
CROWDS = (FINISH, 2, 20)  # the spaces near which fans gather
MOST_PROPS = 13


class Scenery(NamedTuple):
    ground: list[Element]
    landmarks: list[Prop]
    props: list[Prop]
    fans: list[Prop]


def scene_of(track: str) -> str:
    venue = venue_of(track)
    return "meadow" if venue == "mild" else venue if venue in PLACES else "wilds"


class _Clearings:
    """Points of the board, each with the distance to whatever is nearest."""

    def __init__(self, geometry: Geometry) -> None:
        step, width, height = geometry.road / 3.2, geometry.width, geometry.height
        road = [geometry.point(half / 2) for half in range(-3, 2 * FINISH + 2)]
        points = (complex(x, y) * step for x in range(1, int(width / step)) for y in range(1, int(height / step)))
        self.room = {}
        for point in points:
            edge = min(point.real, point.imag, width - point.real, height - point.imag)
            room = min(edge, min([abs(point - on) for on in road]) - geometry.road / 2)
            if room > 0.2 * geometry.road:
                self.room[point] = room

    def take(self, most: float, near: complex | None = None) -> tuple[complex, float]:
        """The middle and the radius of the best clearing, which is then no longer free."""

        def worth(point: complex) -> float:
            return min(most, self.room[point]) - (0 if near is None else 0.26 * abs(point - near))

        centre = max(self.room, key=worth, default=0j)
        radius = min(most, self.room.get(centre, 0))
        self.block(centre, 1.45 * radius)
        return centre, radius

    def block(self, centre: complex, radius: float) -> None:
        left = ((point, min(room, abs(point - centre) - radius)) for point, room in self.room.items())
        self.room = {point: room for point, room in left if room > 0}


def scenery(track: Track, geometry: Geometry) -> Scenery:
    place, road, clearings = PLACES[geometry.place], geometry.road, _Clearings(geometry)
    for x in (-0.6, 0, 0.6):  # the start gate's banner
        clearings.block(geometry.centres[0] + complex(x, -0.8) * road, 0.35 * road)
    for space, distance in track.arrows.items():
        top = geometry.leap(space, distance)
        for point in (top, (top + geometry.centres[space]) / 2):
            clearings.block(point, 0.4 * road)
    landmarks, props, fans = [], [], []
    for name, corner in zip(place.landmarks, CORNERS, strict=True):
        centre, radius = clearings.take(1.05 * road, geometry.centres[corner])
        landmarks.append(Prop(f"prop-{name}", centre, max(1.15 * road, 2.05 * radius)))
    for space in track.special:  # its number stands beside it
        clearings.block(geometry.centres[space] - (0.4 + 0.42j) * road, 0.25 * road)
    for name, space in zip(cycle(place.fans), CROWDS, strict=False):
        centre, radius = clearings.take(0.6 * road, geometry.centres[space])
        if radius > 0.2 * road:
            size = max(0.9 * road, 2.1 * radius)
            fans.append(Prop(f"prop-{name}", centre - 0.14j * size, size))
    large, small = cycle(place.large), cycle(place.small)
    for _ in range(MOST_PROPS):
        centre, radius = clearings.take(0.52 * road)
        if radius > 0.24 * road:
            props.append(Prop(f"prop-{next(large if radius > 0.42 * road else small)}", centre, 1.9 * radius))
    return Scenery(_ground(geometry, [*landmarks, *props, *fans]), landmarks, props, fans)


def _ground(geometry: Geometry, props: list[Prop]) -> list[Element]:
    """Patches and tufts, and a shadow under each prop."""
    chance, road = Random(7), geometry.road

    def anywhere() -> complex:
        return complex(chance.random() * geometry.width, chance.random() * geometry.height)

    def patch(centre: complex, radius: float, flat: float) -> str:
        rim = (rect(radius * chance.uniform(0.8, 1.2), tau * side / 7) for side in range(7))
        return blob([centre + complex(point.real, flat * point.imag) for point in rim])

    blade = road / 14
    tuft = f"l{-blade:.1f} {-1.4 * blade:.1f}m{2 * blade:.1f} {1.4 * blade:.1f}l{blade / 2:.1f} {-2 * blade:.1f}"
    return [
        path("patch", "".join(patch(anywhere(), 1.5 * road, 0.6) for _ in range(12))),
        path("tuft", "".join(f"M{xy(anywhere())}{tuft}" for _ in range(70)), road / 30),
        path("specks", "".join(f"M{xy(anywhere())}h.1" for _ in range(60)), road / 13),
        path("shade", "".join(patch(prop.centre + 0.44j * prop.size, 0.5 * prop.size, 0.26) for prop in props)),
    ]
