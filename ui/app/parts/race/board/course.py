"""The part of the board that stays still: the drawn course, its crowd and its finish tape."""

from cmath import phase
from functools import lru_cache
from math import degrees

from engine.race import FINISH, Track
from ui.app.html import Element, art, h
from ui.app.parts.race.board.geometry import Geometry
from ui.app.parts.race.board.scenery import Scenery, scene_of, scenery
from ui.app.parts.race.board.shapes import px
from ui.app.parts.race.board.summary import signs
from ui.app.parts.race.board.track import draw_track
from ui.app.words import names
from ui.app.words.catalogue import joined, tr

MAP = (560, 250)


@lru_cache(4)
def _scenery(track_id: str, geometry: Geometry) -> Scenery:
    """Kept, since finding the clearings is slow, and a course comes back after each replayed turn."""
    return scenery(Track.of(track_id), geometry)


def course(track_id: str, geometry: Geometry) -> Element:
    track = Track.of(track_id)
    beside = _scenery(track_id, geometry)
    # A size in pixels, since one in per cent has every space laid out again whenever the dock changes.
    size = px(width=geometry.width, height=geometry.height) | {"--lettering": f"{0.26 * geometry.road:.1f}px"}
    fans = (art(fan.name, style=_around(fan.centre, fan.size)) for fan in beside.fans)
    return h(".course", h("svg.track", *draw_track(track, geometry, beside), style=size), h(".fans", *fans))


def track_map(track_id: str) -> Element:
    """A small picture of a track, without its scenery."""
    geometry = Geometry(*MAP, scene_of(track_id))
    shapes = draw_track(Track.of(track_id), geometry, Scenery([], [], [], []))
    drawn = h("svg.track", *shapes, viewBox=f"0 0 {MAP[0]} {MAP[1]}", style={"--lettering": "12px"})
    label = joined(tr("Track: {track}.", track=names.track(track_id)), *signs(Track.of(track_id)))
    return h(".board.map", drawn, role="img", aria_label=label, data_scene=geometry.place)


def tape(geometry: Geometry, broken: bool) -> Element:
    at = FINISH - 0.42
    style = _around(geometry.point(at), 1.4 * geometry.road) | {"rotate": f"{degrees(phase(geometry.way(at))):.0f}deg"}
    return h(".tape", h("i"), h("i"), style=style, data_broken=broken)


def _around(centre: complex, size: float) -> dict[str, str]:
    return px(left=centre.real - size / 2, top=centre.imag - size / 2, width=size)
