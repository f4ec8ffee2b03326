"""The ways in which a gag's prop gets from the racer who causes something to the racer it happens to."""

from cmath import phase, rect
from collections.abc import Callable, Sequence
from math import degrees, tau
from typing import NamedTuple

from ui.app.html import Frames
from ui.app.parts.race.board.geometry import Spot
from ui.app.parts.race.board.motion import FIGURE, HIT


class Sprite(NamedTuple):
    art: str
    frames: Frames


class Key(NamedTuple):
    at: float  # how far through the beat
    centre: complex
    size: float
    turn: float = 0


def sprite(art: str, *keys: Key) -> Sprite:
    """It is seen from its first key, and fades on the way to its last."""

    def frame(key: Key, at: float, opacity: int) -> dict[str, object]:
        place = f"translate({key.centre.real:.0f}px, {key.centre.imag:.0f}px)"
        pose = f"{place} rotate({key.turn:.0f}deg) scale({key.size / FIGURE:.2f})"
        return {"offset": min(1, at), "opacity": opacity, "transform": pose}

    first, last = keys[0], keys[-1]
    seen = (frame(key, key.at, 1) for key in keys[:-1])
    unseen = frame(first, 0, 0), frame(first, first.at, 0), frame(last, last.at, 0), frame(last, 1, 0)
    return Sprite(art, [*unseen[:2], *seen, *unseen[2:]])


def chest(spot: Spot) -> complex:
    return complex(spot.x, spot.y - 0.55 * spot.size)


def _above(point: complex, size: float) -> complex:
    return complex(point.real, max(0.1 * size, point.imag - size))


def _flight(start: complex, end: complex, size: float, spin: float) -> list[Key]:
    top = (start + end) / 2 - 1j * min(0.5 * size + 0.15 * abs(end - start), (start + end).imag / 2)
    return [Key(0, start, 0.5 * size), Key(HIT / 2, top, size, spin / 2), Key(HIT, end, 0.9 * size, spin)]


def flash(art: str, centre: complex, size: float, at: float = HIT) -> Sprite:
    return sprite(
        art, Key(at, centre, 0.4 * size), Key(at + 0.12, centre, size, 12), Key(at + 0.34, centre, 1.2 * size)
    )


def throw(art: str, start: complex, end: complex, size: float) -> list[Sprite]:
    stuck = (
        Key(HIT + 0.1, end - 0.2j * size, 0.9 * size, 360),
        Key(0.8, end - 0.1j * size, 0.7 * size, 360),
        Key(1, end + 0.3j * size, 0.6 * size, 360),
    )
    return [flash("gag-pow", end, 1.4 * size), sprite(art, *_flight(start, end, size, 360), *stuck)]


def give(art: str, start: complex, end: complex, size: float) -> list[Sprite]:
    """Held up over whoever gets it."""
    over = _above(end, 0.8 * size)
    held = Key(0.6, over, 1.1 * size, -10), Key(0.88, over, size, 8), Key(1, over, 0.8 * size)
    return [sprite(art, *_flight(start, over, size, 0), *held)]


def hover(art: str, centre: complex, size: float) -> Sprite:
    """Over a racer's head."""
    over = _above(centre, 0.75 * size)
    return sprite(
        art,
        Key(0, over, 0.2 * size),
        Key(0.2, over, 0.6 * size, -6),
        Key(0.85, over, 0.6 * size, 6),
        Key(1, over, 0.4 * size),
    )


def fetch(art: str, start: complex, end: complex, size: float) -> list[Sprite]:
    return give(art, end, start, size)


def stream(art: str, start: complex, end: complex, size: float) -> list[Sprite]:
    sprites = []
    for index, side in enumerate((0, -0.5, 0.5)):
        late, goal = 0.13 * index, end + (side - 0.35j) * size
        flown = (key._replace(at=key.at + late, size=0.72 * key.size) for key in _flight(start, goal, size, 40 * side))
        sprites.append(
            sprite(art, *flown, Key(0.6 + late, goal - 0.2j * size, 0.7 * size), Key(1, goal - 0.5j * size, size / 2))
        )
    return sprites


def swat(art: str, start: complex, end: complex, size: float) -> list[Sprite]:
    side = 1 if end.real >= start.real else -1
    raised, struck = end - (0.6 * side + 0.7j) * size, end - (0.25 * side + 0.3j) * size
    swing = Key(0, start, 0.6 * size), Key(0.3, raised, 1.3 * size, -70 * side), Key(HIT, struck, 1.3 * size, 75 * side)
    after = Key(0.75, raised, 1.2 * size, 20 * side), Key(0.9, raised, size)
    return [flash("gag-pow", end, 1.4 * size), sprite(art, *swing, *after)]


def underfoot(art: str, start: complex, end: complex, size: float) -> list[Sprite]:
    feet = end + 0.4j * size
    dropped = (key._replace(at=0.6 * key.at) for key in _flight(start, feet, size, 360))
    kicked = (
        Key(0.36, feet, size, 360),
        Key(0.7, feet + (0.9 - 1.1j) * size, size, 700),
        Key(1, feet + 1.3 * size, size, 900),
    )
    return [sprite(art, *dropped, *kicked), flash("gag-pow", feet, size, 0.76)]


def burst(art: str, start: complex, _: complex, size: float, pieces: int = 5) -> list[Sprite]:
    ways = (rect(size, tau * (index / pieces - 0.25)) for index in range(pieces))
    return [
        sprite(
            art,
            Key(0.1, start, 0.3 * size),
            Key(0.6, start + way, 0.7 * size, 30),
            Key(1, start + 1.25 * way, size / 2, 60),
        )
        for way in ways
    ]


def bite(art: str, _: complex, end: complex, size: float) -> list[Sprite]:
    """A pair of jaws."""
    gaps = (
        (0, 0.4, 0.8),
        (0.3, 1, 2),
        (HIT + 0.06, 0.3, 2),
        (0.6, 0.6, 1.9),
        (0.7, 0.3, 1.9),
        (0.85, 0.3, 1.6),
        (1, 0, 0.5),
    )
    jaws = [
        sprite(name, *(Key(at, end + side * gap * 1.1j * size, wide * size) for at, gap, wide in gaps))
        for name, side in ((f"{art}-lower", 1), (art, -1))
    ]
    return [*jaws, flash("gag-puff", end - 0.6j * size, size, 0.7)]


def stick(art: str, start: complex, end: complex, size: float) -> list[Sprite]:
    """Points from one to the other, and stays between them."""
    turn, middle = degrees(phase(end - start)), (start + end) / 2
    keys = Key(0, start, 0.5 * size, turn), Key(0.25, middle, 1.1 * size, turn), Key(HIT, middle, 0.9 * size, turn)
    return [sprite(art, *keys, Key(HIT + 0.2, middle, 0.6 * size, turn))]


def trail(art: str, stops: Sequence[Spot], begin: float) -> list[Sprite]:
    """Left behind on each space passed."""
    each = (0.85 - begin) / (len(stops) - 1)
    every = 1 + len(stops) // 7
    return [
        flash(art, complex(spot.x, spot.y - 0.3 * spot.size), 0.65 * spot.size, begin + index * each)
        for index, spot in list(enumerate(stops[:-1]))[::every]
    ]


def chase(art: str, stops: Sequence[Spot], begin: float) -> list[Sprite]:
    """Rolls along behind a racer."""
    each, size = (0.95 - begin) / (len(stops) - 1), stops[0].size
    keys = [Key(begin + index * each, chest(spot), size, -140 * index) for index, spot in enumerate(stops)]
    return [sprite(art, keys[0]._replace(at=0, size=size / 2), *keys, keys[-1]._replace(at=1))]


Act = Callable[[str, complex, complex, float], list[Sprite]]
