"""How long each beat lasts. Plain moves are brisk, effects get a moment, and a long chain speeds itself up."""

from collections.abc import Iterable

from ui.app.story.beats import Beat

SPEEDS = {"slow": 1.7, "normal": 1.0, "fast": 0.5, "instant": 0.0}
SECONDS = {
    "roll-off": 0.9,
    "drafter": 0.4,
    "batch": 0.3,
    "draft": 0.45,
    "race": 0.0,
    "sealed": 0.0,
    "enter": 3.0,
    "starter": 0.6,
    "turn": 0.05,
    "roll": 0.36,
    "stand": 0.5,
    "distance": 0.45,
    "bonus": 0.45,
    "take": 0.6,
    "eliminate": 1.4,
    "place": 1.3,
    "loop": 1.2,
    "race-end": 0.7,
    "game-end": 0.0,
}
EFFECT = 0.65
HOP = 0.075
STALEMATE = 2.5
UNHURRIED_EFFECTS = 6
SHORTEST = 0.02


def seconds(beat: Beat, chain: int) -> float:
    """At normal speed. `chain` counts the effects so far this turn."""
    first = beat.first
    if first.why == "stalemate":
        return STALEMATE
    length = SECONDS.get(first.kind, EFFECT)
    if first.kind == "move":
        hops = HOP * min(8, max(abs(event.end - event.start) for event in beat.events))
        length = hops + (0.48 if beat.chain else 0.05)
    if chain > UNHURRIED_EFFECTS and first.kind not in ("turn", "place", "eliminate", "race-end") and length:
        return max(SHORTEST, length * float((UNHURRIED_EFFECTS / chain) ** 1.3))
    return length


def total_seconds(beats: Iterable[Beat]) -> float:
    total, chain = 0.0, 0
    for beat in beats:
        chain = 0 if beat.heading else beat.chain or chain
        total += seconds(beat, chain)
    return total
