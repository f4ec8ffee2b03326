"""Keyframes for the figures. Only `transform` and `opacity` change, which a browser animates without repainting."""

from collections.abc import Sequence
from itertools import pairwise

from ui.app.html import Frames
from ui.app.parts.race.board.geometry import Spot

FIGURE = 64  # its width in the style sheet, before scaling
HIT = 0.42  # how far into its beat a gag lands


def poses(*transforms: str, start: float = 0) -> Frames:
    """From rest and back to it, beginning `start` of the way through."""
    held = [{"transform": "none", "offset": start}] if start else []
    return [{"transform": "none"}, *held, *({"transform": pose} for pose in transforms), {"transform": "none"}]


# What a racer does as it uses its power, or as it is hit by another's.
POSES = {
    "flourish": poses("scale(1.45) rotate(-9deg)", "scale(1.4) rotate(8deg)", "scale(1.2)"),
    "throw": poses("scale(1.4) rotate(-24deg)", "scale(1.45) rotate(20deg)", "scale(1.25) rotate(8deg)", "scale(1.1)"),
    "buck": poses(
        "scale(1.4) rotate(-12deg)", "scale(1.5) translateY(-12px) rotate(48deg)", "scale(1.3) rotate(30deg)"
    ),
    "swell": poses("scale(1.7, 1.4)", "scale(2.1)", "scale(2, 1.7)", "scale(1.4)"),
    "bounce": poses("scale(1.3) translateY(-20px)", "scale(1.4, 1)", "scale(1.3) translateY(-20px)", "scale(1.2, .9)"),
    "wiggle": poses(*(f"scale(1.35) rotate({turn}deg)" for turn in (-16, 16, -16, 16, -10))),
    "crouch": poses("scale(1.4, .7)", "scale(1.5, .6)", "scale(1, 1.5) translateY(-10px)"),
    "flip": poses("scale(1.3)", "scale(-1.4, 1.4) translateY(-14px)", "scale(1.4)", "scale(-1.2, 1.2)"),
    "nap": poses("rotate(70deg)", "rotate(78deg) scale(1.1)", "rotate(70deg)", "rotate(78deg) scale(1.1)"),
    "chomp": poses("scale(2)", "scale(2.2, 1.1)", "scale(2)", "scale(2, 1)", "scale(1.9, 1.5)", "scale(1.6, 1.2)"),
    "shrug": poses(*(f"translateX({x}px)" for x in (-9, 9, -6, 6))),
    "cheer": poses("translateY(-34px) rotate(-10deg)", "scale(1.2, .8)", "translateY(-30px) rotate(10deg) scale(1.3)"),
    "wind-up": poses(
        *(f"rotate({turn}deg) scale(1.12, {tall})" for turn, tall in ((-14, 1), (-22, 0.85), (-24, 0.8), (12, 1.2)))
    ),
    "stumble": poses(
        "translateX(8px) rotate(24deg)", "translateX(12px) rotate(38deg)", "rotate(-16deg)", "rotate(8deg)"
    ),
    "gloat": poses(
        *(f"translateY({-lift}px) rotate({turn}deg)" for lift, turn in ((12, -12), (0, 0), (12, 12), (0, 0), (8, -8)))
    ),
    "sulk": poses(*(f"translateY(7px) scale(1.05, .78) rotate({turn}deg)" for turn in (-6, 5, -5, 4, -3))),
    "squashed": poses("scale(1.5, .45)", "scale(1.35, .6)", "scale(.9, 1.15)", start=HIT),
    "rattled": poses(*(f"rotate({turn}deg)" for turn in (28, -22, 14, -8)), start=HIT),
    "perked": poses("translateY(-18px) scale(1.15)", "scale(1.15, .9)", start=HIT),
}
# From upright to the sprawl in which the style sheet leaves a tripped racer.
FALL: Frames = [
    {"transform": "translateY(0) rotate(90deg)"},
    {"transform": "translateY(0) rotate(90deg)", "offset": 0.3},
    {"transform": "translateY(-52px) rotate(-130deg)", "offset": 0.58},
    {"transform": "translateY(0) rotate(-360deg)", "offset": 0.8},
    {"transform": "translateY(-8px) rotate(-360deg)", "offset": 0.9},
    {"transform": "translateY(0) rotate(-360deg)"},
]
RISE: Frames = [{"transform": pose} for pose in ("rotate(-90deg)", "translateY(-16px) rotate(14deg)", "none")]
POP: Frames = [
    {"transform": "scale(.4)", "opacity": 0},
    {"transform": "scale(1.15)", "opacity": 1},
    {"transform": "none"},
]


def placed(spot: Spot, lift: float = 0, scale: float = 1, turn: float = 0) -> str:
    size = scale * spot.size / FIGURE
    return f"translate({spot.x:.1f}px, {spot.y - lift:.1f}px) scale({size:.3f}) rotate({turn:.0f}deg)"


def _timed(*steps: tuple[float, str]) -> Frames:
    """Holds the first and the last pose for the rest of the time."""
    return [{"offset": at, "transform": pose} for at, pose in ((0, steps[0][1]), *steps, (1, steps[-1][1]))]


def _between(here: Spot, there: Spot) -> Spot:
    return Spot((here.x + there.x) / 2, (here.y + there.y) / 2, (here.size + there.size) / 2)


def make_room(start: Spot, end: Spot) -> Frames:
    return _timed((0.7, placed(start)), (1, placed(end)))


def hop(stops: Sequence[Spot], begin: float, end: float = 1, height: float = 0.4) -> Frames:
    """Touches every space on the way, so that they can be counted."""
    each, steps = (end - begin) / (len(stops) - 1), []
    for index, (here, there) in enumerate(pairwise(stops)):
        lean = 10 if there.x > here.x else -10
        steps.append((begin + index * each, placed(here)))
        steps.append((begin + (index + 0.5) * each, placed(_between(here, there), height * here.size, 1, lean)))
    return _timed(*steps, (end, placed(stops[-1])))


def dash(stops: Sequence[Spot], begin: float) -> Frames:
    return hop(stops, begin, height=0.06)


def soar(stops: Sequence[Spot], begin: float, turn: float = 0) -> Frames:
    """One great arc."""
    start, end, span = stops[0], stops[-1], 1 - begin
    middle = _between(start, end)
    return _timed(
        (begin, placed(start)),
        (begin + 0.25 * span, placed(_between(start, middle), 0.7 * start.size, 1.15, turn / 4)),
        (begin + 0.5 * span, placed(middle, 0.95 * start.size, 1.25, turn / 2)),
        (begin + 0.75 * span, placed(_between(middle, end), 0.7 * start.size, 1.15, turn * 3 / 4)),
        (1, placed(end, turn=turn)),
    )


def tumble(stops: Sequence[Spot], begin: float) -> Frames:
    return soar(stops, begin, -360)


def vanish(stops: Sequence[Spot], begin: float) -> Frames:
    """Spins out of sight and back in elsewhere, touching no space between."""
    start, end, half = stops[0], stops[-1], (1 + begin) / 2
    gone = ((half, placed(start, start.size / 2, 0.01, 540)), (half, placed(end, end.size / 2, 0.01, -540)))
    return _timed((begin, placed(start)), *gone, (1, placed(end)))


def eaten(victim: Spot, eater: Spot) -> Frames:
    up, down = placed(victim, victim.size * 0.6, 1.1, 30), placed(eater, eater.size * 0.5, 0.01, 400)
    return _timed((0, placed(victim)), (0.25, up), (HIT, up), (0.6, down))


GAITS = {"hop": hop, "dash": dash, "soar": soar, "tumble": tumble, "vanish": vanish}
