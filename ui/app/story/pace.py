"""How long each beat lasts. Plain moves are brisk, a chain gathers speed, and a loop is rushed through."""

from collections.abc import Iterable

from ui.app.story.beats import Beat

SPEEDS = {"tap": 1.0, "slow": 1.7, "normal": 1.0, "fast": 0.5, "instant": 0.0}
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
    "roll": 0.31,
    "stand": 0.5,
    "distance": 0.5,
    "bonus": 0.45,
    "take": 0.6,
    "eliminate": 1.4,
    "place": 1.3,
    "loop": 1.2,
    "race-end": 0.7,
    "game-end": 0.0,
}
THROW = 0.6  # a person's own main roll, which crosses the board
BREATH, WITHIN_REACH = 1.1, 16  # more for a roll on which a place hangs; a bot's is weighed from this space on
EFFECT = 0.75
HOP = 0.075
DUEL = (0.6, 0.45, 0.85)  # the challenge, and each die
LEAD, BIG_CALL = 0.5, 0.9
STALEMATE = 2.5
NEVER_HURRIED = ("turn", "place", "eliminate", "race-end")
UNHURRIED_EFFECTS = 6
GATHER = 0.92  # each of a chain's first effects, against the one before
LAP = 2.0  # divided by the laps so far
SHORTEST = 0.02


def seconds(beat: Beat, chain: int) -> float:
    """At normal speed. `chain` counts the effects so far this turn."""
    first = beat.first
    if first.why == "stalemate":
        return STALEMATE
    length = DUEL[len(beat.duel.faces)] if beat.duel else SECONDS.get(first.kind, EFFECT)
    if is_thrown(beat):
        length = THROW
    if first.kind == "move":
        hops = HOP * min(8, max(abs(event.end - event.start) for event in beat.events))
        length = hops + (EFFECT - 2 * HOP if beat.chain else 0.05)
    if chain and length and first.kind not in NEVER_HURRIED:
        hurry = GATHER ** (min(chain, UNHURRIED_EFFECTS) - 1) * min(1.0, UNHURRIED_EFFECTS / chain) ** 1.1
        length = max(SHORTEST, min(length * hurry, LAP / max(1, beat.lap)))
    return length + max((LEAD if call.kind == "lead" else BIG_CALL for call in beat.calls), default=0)


def is_thrown(beat: Beat) -> bool:
    """Whether it is a main roll that a person made."""
    first, teams = beat.first, zip(beat.scene.setup.seats, beat.scene.teams, strict=False)
    return (first.kind, first.why) == ("roll", "main") and any(
        first.racer in its for seat, its in teams if not seat.bot
    )


def total_seconds(beats: Iterable[Beat]) -> float:
    total, chain = 0.0, 0
    for beat in beats:
        chain = 0 if beat.heading else beat.chain or chain
        total += seconds(beat, chain)
    return total
