"""What part of the board is in sight. The camera moves only as far as it must, and never turns."""

from collections.abc import Iterable
from typing import NamedTuple

from engine.game.view import RaceView
from engine.race import FINISH, START
from ui.app.html import Element, h
from ui.app.parts.race.board.geometry import Geometry

FOLLOWING, CLOSE = 1.25, 1.7
ZOOMS = (CLOSE, 1.45, FOLLOWING, 1.1)  # few, so that it seldom changes


class Shot(NamedTuple):
    zoom: float = 1
    corner: complex = 0j  # the point of the board that is at the top left

    @property
    def transform(self) -> str:
        return f"scale({self.zoom:.2f}) translate({-self.corner.real:.0f}px, {-self.corner.imag:.0f}px)"

    def seen(self, point: complex) -> complex:
        return (point - self.corner) * self.zoom

    def onto(self, geometry: Geometry, spaces: Iterable[int], most: float) -> "Shot":
        """The nearest shot that holds these spaces and whoever stands on them."""
        points, room = [geometry.centres[min(FINISH, max(START, space))] for space in spaces], 0.7 * geometry.figure
        across = max(0, min(p.real for p in points) - room), min(geometry.width, max(p.real for p in points) + room)
        down = max(0, min(p.imag for p in points) - 2 * room), min(geometry.height, max(p.imag for p in points) + room)
        fitting = min(geometry.width / (across[1] - across[0]), geometry.height / (down[1] - down[0]))
        zoom = next((zoom for zoom in ZOOMS if zoom <= min(most, fitting)), 1)

        def slide(start: float, length: float, low: float, high: float) -> float:
            sight = length / zoom
            start = (low + high - sight) / 2 if zoom != self.zoom else min(max(start, high - sight), low)
            return min(max(start, 0), length - sight)

        left, top = slide(self.corner.real, geometry.width, *across), slide(self.corner.imag, geometry.height, *down)
        return Shot(zoom, complex(left, top))


def ribbon(race: RaceView, you: int | None) -> Element:
    """The whole race on one line, for bearings while part of the board is out of sight."""
    dots = (
        h(
            f"i.seat-{piece.player}" + ".mine" * (piece.player == you),
            style={"translate": f"{100 * piece.at / FINISH:.0f}%"},
            key=racer,
        )
        for racer, piece in race.pieces.items()
        if not piece.eliminated
    )
    return h(".ribbon", *dots)
