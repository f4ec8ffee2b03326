"""Keyframes for the figures."""

from itertools import pairwise
from typing import Any, TypeAlias

from engine.race import Event
from ui.app.parts.board.geometry import Geometry, Spot

Frames: TypeAlias = list[dict[str, Any]]

FIGURE = 64  # its width in the style sheet, before scaling
TRAVELS = ("move", "warp", "put-back")
HOP_SECONDS = 0.13  # at most: a beat that lasts longer first holds still, so that its cause can be read


def _poses(*transforms: str) -> Frames:
    return [{"transform": transform} for transform in ("none", *transforms, "none")]


POP: Frames = [{"scale": 0.4, "opacity": 0}, {"scale": 1.12, "opacity": 1}, {"scale": 1}]
FLOURISH = _poses("scale(1.35) rotate(-7deg)", "scale(1.25) rotate(6deg)")
CHOMP = _poses("scale(1.9)", "scale(1.9, 1.1)", "scale(1.8)", "scale(1.7, 1)", "scale(1.5)")
SHRUG = _poses("translateX(-9px)", "translateX(9px)", "translateX(-6px)", "translateX(6px)")
CHEER = _poses("translateY(-34px) rotate(-10deg)", "scale(1.15, .85)", "translateY(-28px) rotate(10deg)")
GESTURES = {
    **dict.fromkeys(("cancel", "stay", "lose-move", "duel"), SHRUG),
    **dict.fromkeys(("place", "extra-turn"), CHEER),
    "loop": [
        {"transform": "rotate(0)", "transformOrigin": "center"},
        {"transform": "rotate(2turn)", "transformOrigin": "center"},
    ],
}


def standing(spot: Spot, lift: float = 0, scale: float = 1, turn: float = 0) -> str:
    return f"translate({spot.x:.1f}px, {spot.y - lift:.1f}px) scale({scale * spot.size / FIGURE:.3f}) rotate({turn}deg)"


def make_room(start: Spot, end: Spot) -> Frames:
    return [{"transform": standing(start)}, {"transform": standing(start), "offset": 0.7}, {"transform": standing(end)}]


def travel(event: Event, start: Spot, end: Spot, geometry: Geometry, seconds: float) -> Frames:
    if event.kind == "warp":
        return _vanish(start, end)
    step = 1 if event.end > event.start else -1
    stops = [start, *(geometry.spots(space, 1)[0] for space in range(event.start + step, event.end, step)), end]
    hops = len(stops) - 1
    wait = max(0.0, 1 - hops * HOP_SECONDS / seconds) / 2 if seconds else 0
    hop = (1 - 2 * wait) / hops
    frames: Frames = [{"transform": standing(start), "offset": 0}]
    for index, (here, there) in enumerate(pairwise(stops)):
        middle = Spot((here.x + there.x) / 2, (here.y + there.y) / 2, (here.size + there.size) / 2)
        frames.append({"transform": standing(here), "offset": wait + index * hop})
        frames.append({"transform": standing(middle, 0.4 * middle.size), "offset": wait + (index + 0.5) * hop})
    frames += [{"transform": standing(end), "offset": 1 - wait}, {"transform": standing(end), "offset": 1}]
    return [frame | {"zIndex": 2000} for frame in frames]


def _vanish(start: Spot, end: Spot) -> Frames:
    """Spins out of sight and back in elsewhere, touching no space between."""
    return [
        {"transform": standing(start), "filter": "none"},
        {
            "transform": standing(start, start.size / 2, 0.01, 540),
            "filter": "hue-rotate(180deg) brightness(2)",
            "offset": 0.45,
        },
        {
            "transform": standing(end, end.size / 2, 0.01, -540),
            "filter": "hue-rotate(180deg) brightness(2)",
            "offset": 0.46,
        },
        {"transform": standing(end), "filter": "none"},
    ]


def eaten(victim: Spot, eater: Spot) -> Frames:
    return [
        {"transform": standing(victim)},
        {"transform": standing(victim, victim.size * 0.8, 1, 40), "offset": 0.3},
        {"transform": standing(eater, eater.size * 0.6, 0.01, 400), "offset": 0.6},
        {"transform": standing(eater, 0, 0.01, 400)},
    ]
