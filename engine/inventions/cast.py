"""The racers that a table adds to the printed ones."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import pairwise
from typing import Any

from engine.editions import EDITIONS, RULES, Edition
from engine.errors import Invalid
from engine.inventions.power import Invented
from engine.inventions.reader import read_id, read_invention
from engine.inventions.rules import Invention
from engine.reading import Field, show

MAX_CAST = 60


@dataclass(frozen=True)
class Cast:
    inventions: tuple[Invention, ...] = ()  # kept in the order of their ids, so that equal casts deal alike

    def __post_init__(self) -> None:
        object.__setattr__(self, "inventions", tuple(sorted(set(self.inventions))))
        if twice := [key for key, after in pairwise(self.ids) if key == after]:
            raise Invalid("{key} is given twice.", key=show(twice[0]), place="cast")

    @property
    def ids(self) -> tuple[str, ...]:
        return tuple(invention.id for invention in self)

    def __iter__(self) -> Iterator[Invention]:
        return iter(self.inventions)

    def __len__(self) -> int:
        return len(self.inventions)

    def __contains__(self, key: object) -> bool:
        return key in self.ids

    def get(self, key: str) -> Invention | None:
        return next((invention for invention in self if invention.id == key), None)

    def plus(self, *inventions: Invention) -> Cast:
        """Each takes the place of any with its id."""
        return Cast(tuple({invention.id: invention for invention in (*self, *inventions)}.values()))

    def only(self, *keys: str) -> Cast:
        return Cast(tuple(invention for invention in self if invention.id in keys))

    def to_json(self) -> dict[str, Any]:
        return {invention.id: invention.to_json() for invention in self}

    @classmethod
    def read(cls, field: Field) -> Cast:
        if isinstance(field.value, dict) and len(field.value) > MAX_CAST:
            raise field.fault("A table takes at most {most} invented racers.", most=MAX_CAST)
        return cls(tuple(read_invention(key, item) for key, item in field.entries(read_id).items()))


NO_CAST = Cast()


@lru_cache(32)
def rulebook(printing: str, rules: int = RULES, cast: Cast = NO_CAST) -> Edition:
    """The edition whose `powers` hold the cast's too."""
    edition = EDITIONS[printing, rules]
    invented = {invention.id: Invented(invention, edition) for invention in cast}
    return replace(edition, powers={**edition.powers, **invented}) if invented else edition
