"""What a game waits for, and the entries that answer it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple, TypeAlias

from engine.errors import Refused
from engine.game.setup import MAX_PLAYERS
from engine.race import Option, Racer
from engine.reading import Field, show

# A racer's id, a face or a space, True or False, or a line-up.
Answer: TypeAlias = str | int | tuple[str, ...]


class Question(NamedTuple):
    kind: str  # "draft", "line-up", "roll", "reroll", "order", or the id of the power that asks
    player: int
    options: tuple[Answer, ...]  # "no", where it is allowed, is False and comes last
    racer: str = ""  # who chooses
    other: str = ""  # the racer offering a ride; for an invented power, the one that set its rule off
    # The face showing; where a ride ends; for "order", 1 if both will take a turn; for an invented power, its rule.
    number: int = 0


class Chance(NamedTuple):
    kind: str  # "die" or "card"
    options: tuple[Answer, ...]  # all equally likely


class Entry(NamedTuple):
    player: int | None  # None for a chance outcome
    value: Answer

    def to_json(self) -> list[Any]:
        return [self.player, list(self.value) if isinstance(self.value, tuple) else self.value]

    @classmethod
    def read(cls, field: Field) -> Entry:
        player, value = field.items(2, 2)
        return cls(None if player.value is None else player.number(0, MAX_PLAYERS - 1), read_answer(value))


def read_answer(field: Field) -> Answer:
    if isinstance(field.value, list | tuple):
        return tuple(item.any_racer() for item in field.items(1, 2))
    if isinstance(field.value, bool):
        return field.value
    return field.any_racer() if isinstance(field.value, str) else field.number()


def as_answer(option: Option) -> Answer:
    return option.id if isinstance(option, Racer) else False if option is None else option


def index_of(value: Answer, options: Sequence[Answer]) -> int:
    # Types are compared too, since Python takes space 0 for False and face 1 for True.
    for index, option in enumerate(options):
        if type(option) is type(value) and option == value:
            return index
    raise Refused("{answer} is not on offer.", answer=show(value))
