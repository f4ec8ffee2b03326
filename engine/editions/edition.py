"""A printing of the rules, in one of our versions of them."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from engine.race import POWERS, Power


@dataclass(frozen=True)
class Edition:
    printing: str
    rules: int
    powers: Mapping[str, Power]
    fixed_order: bool = False  # it turns that table option on
    pairs_start_by_points: bool = True  # as two players do

    def but(self, *powers: type[Power], **changes: Any) -> Edition:
        """Another edition, which states only what differs."""
        return replace(self, powers={**self.powers, **{power.id: power() for power in powers}}, **changes)


RULES = 2  # raise it whenever the same entries would tell other events, and keep the old version as an edition
STANDARD = Edition("2025", RULES, POWERS)
