"""The cards and rules of one table, in its printing."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import lru_cache
from types import MappingProxyType

from engine.editions import STANDARD
from engine.game import Setup
from engine.inventions import NO_CAST, Cast
from ui.app.words import names
from ui.app.words.catalogue import tr
from ui.app.words.printing import Reading
from ui.app.words.racers import actions, borrowers, main_move, rolls, start_of_turn, triggers
from ui.app.words.racers.card import TINTS, Card
from ui.app.words.rulebook import RULES, Passage

_GROUPS = (actions, borrowers, main_move, rolls, start_of_turn, triggers)


@lru_cache
def _box(reading: Reading) -> Mapping[str, Card]:
    printed = sorted(entry for group in _GROUPS for entry in group.CARDS.items())
    return MappingProxyType(
        {
            racer: replace(card, reading=reading, tint=index % TINTS, figure=f"static/art/{racer}.svg")
            for index, (racer, card) in enumerate(printed)
        }
    )


@dataclass(frozen=True)
class Cards(Mapping[str, Card]):
    """By racer: the printed ones, and then the cast."""

    reading: Reading
    cast: Cast = NO_CAST

    @classmethod
    def of(cls, setup: Setup) -> Cards:
        return cls(Reading(setup.edition, setup.rules), setup.cast)

    @classmethod
    def printed(cls, printing: str = STANDARD.printing, cast: Cast = NO_CAST) -> Cards:
        """With no table at hand."""
        return cls(Reading(printing), cast)

    def __getitem__(self, racer: str) -> Card:
        if invention := self.cast and self.cast.get(racer):
            from ui.app.words.invented.card import card_of  # most tables have none, and the page starts sooner

            return card_of(invention)
        return _box(self.reading)[racer]

    def __iter__(self) -> Iterator[str]:
        return iter((*_box(self.reading), *self.cast.ids))

    def __len__(self) -> int:
        return len(_box(self.reading)) + len(self.cast)

    @property
    def printing(self) -> str:
        return self.reading.printing

    def name(self, racer: str) -> str:
        return self[racer].name if racer in self else tr("Someone")

    def names(self, racers: Iterable[str]) -> str:
        return names.listed(map(self.name, dict.fromkeys(racers)))

    def holder(self, racer: str, power: str) -> str:
        """A racer, with the power it is using if that is not its own."""
        if power == racer or power not in self:
            return self.name(racer)
        return tr("{racer} (as {power})", racer=self.name(racer), power=self.name(power))

    def rule(self, key: str) -> Passage:
        return RULES[key]._replace(reading=self.reading)

    @property
    def rulebook(self) -> dict[str, Passage]:
        return {key: self.rule(key) for key in RULES}
