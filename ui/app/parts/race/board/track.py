"""Draws a course from a track's data: the road, its spaces and signs, and the start gate."""

from cmath import rect
from collections.abc import Iterator
from math import tau
from random import Random

from engine.race import FINISH, START, Track
from engine.race.track import CORNERS
from ui.app.html import Element
from ui.app.parts.race.board.geometry import PINS, Geometry
from ui.app.parts.race.board.scenery import Scenery
from ui.app.parts.race.board.shapes import Prop, blob, line, path, text, xy
from ui.app.words import names

ARROW = (-0.4 - 0.2j, 0.12 - 0.2j, 0.12 - 0.4j, 0.56, 0.12 + 0.4j, 0.12 + 0.2j, -0.4 + 0.2j)
TIP = (0.16, -0.16 - 0.19j, -0.16 + 0.19j)


def draw_track(track: Track, geometry: Geometry, scenery: Scenery) -> Iterator[Element]:
    yield from scenery.ground
    yield from (prop.drawn for prop in scenery.props)
    yield path("haze", f"M0 0H{geometry.width}V{geometry.height}H0z")  # so that the racers stand out from the scenery
    yield from (_lanes if geometry.paved else _stones)(track, geometry)
    yield from _chequers(geometry)
    yield from (prop.drawn for prop in scenery.landmarks)
    yield from _gate(geometry)
    for space, distance in track.arrows.items():
        yield from _flight(geometry, space, distance)
    for space in range(1, FINISH):
        yield from _sign(track, geometry, space)


def _kind(track: Track, space: int) -> str:
    if space in track.arrows:
        return "ahead" if track.arrows[space] > 0 else "back"
    signs = {"start": (START,), "finish": (FINISH,), "star": track.stars, "footprints": track.footprints}
    return next((kind for kind, spaces in signs.items() if space in spaces), f"tone-{space % 5}")


def _kerbs(geometry: Geometry, width: float) -> Iterator[Element]:
    d = "".join(line(geometry.stretch(corner - 0.7, corner + 0.7)) for corner in CORNERS)
    yield path("kerb-edge", d, width + 4)
    yield path("kerb", d, width)
    yield path("kerb.stripes", d, width, stroke_dasharray=f"{geometry.road / 6:.1f}")


def _lanes(track: Track, geometry: Geometry) -> Iterator[Element]:
    """A painted running track."""
    road, whole = geometry.road, geometry.stretch(PINS[0], PINS[-1])
    yield path("verge", line(point + 0.06j * road for point in whole), 1.24 * road)
    yield from _kerbs(geometry, 1.24 * road)
    yield path("road-edge", line(point + 0.06j * road for point in whole), road + 2)
    yield path("road-edge", line(whole), road + 2)
    for space in (START, FINISH):
        ends = (PINS[0], 0.5) if space == START else (FINISH - 0.5, PINS[-1])
        yield path(f"painted.end.{_kind(track, space)}", line(geometry.stretch(*ends)), road - 3)
    for space in range(1, FINISH):
        yield path(f"painted.{_kind(track, space)}", line(geometry.stretch(space - 0.5, space + 0.5)), road - 3)
    joints = ((geometry.point(space + 0.5), geometry.way(space + 0.5) * road / 2) for space in range(FINISH))
    yield path("joint", "".join(line((at + 1j * way, at - 1j * way)) for at, way in joints), 2)


def _stones(track: Track, geometry: Geometry) -> Iterator[Element]:
    """Stepping stones along a trail."""
    road, chance, whole = geometry.road, Random(3), line(geometry.stretch(START - 0.5, FINISH))
    yield path("verge", whole, 1.12 * road)
    yield path("road-edge", whole, 0.74 * road + 4)
    yield path("dirt", whole, 0.74 * road)
    for space, centre in enumerate(geometry.centres):
        ends = space in (START, FINISH)
        length = geometry.along(space + 0.5) - geometry.along(space - 0.5)
        reach = 0.82 * length if space == START else 0.52 * length if ends else min(0.47 * length, 0.6 * road)
        rim = (rect(chance.uniform(0.98, 1.14), tau * (side + 0.5) / 8) for side in range(8))
        way = geometry.way(space - 0.4 * (space == START))
        corners = [centre + way * complex(reach * p.real, (0.58 if ends else 0.5) * road * p.imag) for p in rim]
        yield path("stone.under", blob([corner + 0.09j * road for corner in corners]))
        yield path(f"stone.{_kind(track, space)}", blob(corners))


def _chequers(geometry: Geometry) -> Iterator[Element]:
    side, way, centre = geometry.road / 4.4, geometry.way(FINISH), geometry.point(FINISH + 0.1)
    squares = (complex(x, y) for x in range(-2, 2) for y in range(-2, 2) if (x + y) % 2)
    outlines = (line(centre + (square + corner) * side * way for corner in (0, 1, 1 + 1j, 1j)) for square in squares)
    yield path("chequers", "z".join(outlines) + "z")


def _gate(geometry: Geometry) -> Iterator[Element]:
    road, middle = geometry.road, geometry.centres[START]
    half, tall = 0.95 * road, max(15, 0.42 * road)
    top = complex(max(middle.real, half + 6), max(tall / 2 + 3, middle.imag - 0.82 * road))
    posts = "".join(line((top + x, complex(top.real + x, middle.imag - 0.3 * road))) for x in (-half, half))
    yield path("post-edge", posts, road / 9 + 4)
    yield path("post", posts, road / 9)
    left, right, down = top - half, top + half, 0.5j * tall
    sides = (xy(left - down), xy(top - 1.7 * down), xy(right - down), xy(right + down), xy(top + down), xy(left + down))
    yield path("banner", "M{}Q{} {}L{}Q{} {}z".format(*sides))
    yield text("gate", names.space(START), top - 0.04j * tall)
    way = geometry.way(-0.4) * road
    marks = (
        (middle + x * way - (0.12 + 0.2j) * way, middle + (x + 0.08) * way, middle + x * way - (0.12 - 0.2j) * way)
        for x in (-0.36, 0, 0.36)
    )
    yield path("go", "".join(map(line, marks)), road / 9)


def _sign(track: Track, geometry: Geometry, space: int) -> Iterator[Element]:
    centre, road = geometry.centres[space], geometry.road
    if space not in track.special:
        yield text("number", str(space), centre)
        return
    if space in track.stars:
        yield Prop("prop-star", centre - 0.06j * road, 0.92 * road).drawn
    elif space in track.footprints:
        yield Prop("prop-puddle", centre - 0.14j * road, 0.96 * road).drawn
        yield Prop("prop-footprints", centre - 0.04j * road, 0.72 * road).drawn
    else:
        distance = track.arrows[space]
        way = geometry.way(space) * road * (1 if distance > 0 else -1)
        yield path("arrow", line(centre + corner * way for corner in ARROW) + "z")
        yield text("distance", f"{distance:+}".replace("-", "−"), centre)
    yield text("number.beside", str(space), centre - (0.4 + 0.42j) * road)


def _flight(geometry: Geometry, space: int, distance: int) -> Iterator[Element]:
    """A leap from an arrow to where it leads."""
    road, goal = geometry.road, min(FINISH, max(START, space + distance))
    start, end = geometry.centres[space], geometry.centres[goal]
    top = geometry.leap(space, distance)
    bend = 2 * top - (start + end) / 2
    start, end = (point + (bend - point) / abs(bend - point) * 0.42 * road for point in (start, end))
    bend, kind = 2 * top - (start + end) / 2, "ahead" if distance > 0 else "back"
    d, way = f"M{xy(start)}Q{xy(bend)} {xy(end)}", (end - bend) / abs(end - bend) * road
    yield path("flight-edge", d, road / 11 + 3.5)
    yield path(f"flight.{kind}", d, road / 11)
    yield path(f"arrowhead.{kind}", line(end + corner * way for corner in TIP) + "z")
