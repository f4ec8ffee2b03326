"""The steady bot's choices in a race."""

from collections.abc import Sequence
from random import Random

from engine.race import Option, Race, Racer


class Habits:
    """Directs a race with fair dice and every racer's habits."""

    def __init__(self, rng: Random) -> None:
        self.random = rng.random

    def throw(self, racer: Racer) -> int:
        return int(self.random() * 6) + 1

    die = throw

    def card(self, deck: Sequence[str]) -> str:
        return deck[int(self.random() * len(deck))]

    def choose(
        self, race: Race, me: Racer, kind: str, options: Sequence[Option], other: Racer | None, number: int
    ) -> Option:
        if kind == "reroll":
            return options[0] if number < 3 else None
        if kind in ("flip-flop", "hypnotist"):
            leader = max(race.racing, key=lambda racer: racer.at)
            return leader if leader.at > me.at + 3 else None
        if kind in ("suckerfish", "third-wheel"):
            space = number or options[-2]
            return options[-2] if isinstance(space, int) and space > me.at else None
        return options[0]
