"""A printing of the rules, in one of our versions of them."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from operator import or_
from typing import Any

from engine.race import POWERS, Power, Race, Racer, Track
from engine.race.power import Arrivals
from engine.race.powers import triggers
from engine.race.state import MOST_EFFECTS


@dataclass(frozen=True, eq=False)
class Edition:
    printing: str
    rules: int
    powers: Mapping[str, Power]
    fixed_order: bool = False  # it turns that table option on
    pairs_start_by_points: bool = True  # as two players do
    most_effects: int = MOST_EFFECTS
    passed: Callable[[Racer, Racer, Arrivals], bool] = triggers.passed
    meet: Callable[[bool, bool], bool] = or_  # whether two on a space do, from whether each has just arrived

    def line_up(self, track: Track, cards: Sequence[str], team_size: int = 1, starter: int = 0) -> Race:
        race = Race.line_up(self.powers, track, cards, team_size, starter)
        race.most_effects = self.most_effects
        return race

    def but(self, *powers: type[Power], **changes: Any) -> Edition:
        """Another edition, which states only what differs."""
        return replace(self, powers={**self.powers, **{power.id: power() for power in powers}}, **changes)


RULES = 3  # raise it whenever the same entries would tell other events, and keep the old version as an edition
STANDARD = Edition("2025", RULES, POWERS)
