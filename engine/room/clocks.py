"""The host's countdowns. A person's starts once their screen has had the time to show all that came before."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Sequence
from typing import TypeAlias

from engine.game import Game
from engine.race import Event
from engine.room.ledger import Ledger
from engine.room.limits import CHOICE

Pace: TypeAlias = Callable[[Game, Sequence[Event]], float] | Callable[[Sequence[Event]], float]
"""The seconds it takes to show these, the last of a game's events."""


class Clocks:
    def __init__(self, ledger: Ledger, pace: Pace) -> None:
        self._ledger, self._pace = ledger, pace
        self._time = 0.0  # runs only while the game does
        self._game = ledger.game
        self._told = len(ledger.game.events) if ledger.game else 0
        self._watched_by = [0.0] * 6
        self._stage: object = None
        self._deadlines: dict[int, float] = {}

    def run(self, seconds: float) -> None:
        self._time += seconds

    def answered(self, seat: int) -> None:
        """Whoever answers has seen everything, however fast their screen plays."""
        self._watched_by[seat] = self._time

    def left(self) -> dict[int, float]:
        """By seat. More than `CHOICE` while the animations are still having their time."""
        game, turn = self._ledger.game, self._ledger.turn
        if game is not self._game:
            self._game, self._told, self._watched_by = game, 0, [0.0] * 6
        if game is None or turn is None:
            return {}
        if self._stage != (turn.anchor, turn.opened_at):
            self._stage = (turn.anchor, turn.opened_at)
            given = (game, game.events[self._told :])
            showing = self._pace(*given[-len(inspect.signature(self._pace).parameters) :])  # type: ignore[arg-type]
            self._told = len(game.events)
            self._watched_by = [max(time, self._time) + showing for time in self._watched_by]
            self._deadlines = {seat: self._watched_by[seat] + CHOICE for seat in turn.people_due}
        return {seat: self._deadlines[seat] - self._time for seat in turn.people_due}
