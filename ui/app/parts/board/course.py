"""The part of the board that stays still: the drawn course, its crowd and its finish tape."""

from cmath import phase
from math import degrees

from engine.race import FINISH, Track
from ui.app.parts.board.geometry import Geometry
from ui.app.parts.board.motion import poses
from ui.app.parts.board.scenery import scenery
from ui.app.parts.board.shapes import Prop, Shape
from ui.app.parts.board.track import draw_track
from ui.app.shell.dom import Node, animate, art, art_path, fill, h, set_attribute, style, svg

JUMP = poses("translateY(-22%) rotate(-4deg)", "scale(1.06, .92)", "translateY(-22%) rotate(4deg)")


class Course:
    def __init__(self) -> None:
        self.track, self.crowd, self.tape = svg("svg.track"), h(".fans"), h(".tape", h("i"), h("i"))
        self.shadow = h(".shadow")
        self.nodes = (self.track, self.crowd, self.shadow, self.tape)
        self._fans: list[Node] = []

    def draw(self, track: Track, geometry: Geometry) -> None:
        beside, road = scenery(track, geometry), geometry.road
        # A size in pixels, since one in per cent has every space laid out again whenever the dock changes.
        style(
            self.track, width=f"{geometry.width}px", height=f"{geometry.height}px", var_lettering=f"{0.26 * road:.1f}px"
        )
        fill(self.track, *map(_node, draw_track(track, geometry, beside)))
        self._fans = [_placed(art(fan.name), fan.centre, fan.size) for fan in beside.fans]
        fill(self.crowd, *self._fans)
        _placed(self.tape, geometry.point(FINISH - 0.42), 1.4 * road)
        style(self.tape, rotate=f"{degrees(phase(geometry.way(FINISH - 0.42))):.0f}deg")

    def break_tape(self, broken: bool) -> None:
        set_attribute(self.tape, "data-broken", broken)

    def dim(self, down: bool) -> None:
        self.shadow.toggleAttribute("data-down", down)

    def cheer(self, seconds: float) -> None:
        for index, fan in enumerate(self._fans):
            animate(fan, JUMP, seconds, delay=70 * index)


def _placed(node: Node, centre: complex, size: float) -> Node:
    left, top = centre.real - size / 2, centre.imag - size / 2
    return style(node, left=f"{left:.0f}px", top=f"{top:.0f}px", width=f"{size:.0f}px")


def _node(shape: Shape | Prop) -> Node:
    if isinstance(shape, Shape):
        return svg(shape.selector, shape.text, **shape.attributes)
    name, centre, size = shape
    return svg(
        "image", href=art_path(name), x=centre.real - size / 2, y=centre.imag - size / 2, width=size, height=size
    )
