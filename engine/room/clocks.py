"""The countdowns.

1. A person's starts once their screen has had the time to show all that came before, or their seat has moved.
2. They run only while the game does.
3. The host's are the real ones. Guests copy them, so that a change of host gives nobody a fresh timer.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias

from engine.game import Game
from engine.game.setup import MAX_PLAYERS
from engine.race import Event
from engine.room.ledger import Ledger

Pace: TypeAlias = Callable[[Game, Sequence[Event]], float]
"""The seconds it takes to show these, the last of a game's events."""


class Clocks:
    def __init__(self, ledger: Ledger, pace: Pace) -> None:
        self._pace = pace
        self._time = 0.0  # runs only while the game does
        self._game = len(ledger.games)
        self._told = len(ledger.game.events) if ledger.game else 0
        self._watched_by = [0.0] * MAX_PLAYERS
        self._question: object = None
        self._starts: dict[int, float] = {}  # when each countdown begins
        self._moved: set[int] = set()

    def run(self, seconds: float) -> None:
        self._time += seconds

    def hold(self) -> None:
        """No countdown begins while the big screen is still showing what led to it."""
        self._starts = {seat: max(start, self._time) for seat, start in self._starts.items()}

    def answered(self, seat: int) -> None:
        """Whoever answers has seen everything, however fast their screen plays."""
        self._watched_by[seat] = self._time

    def watched(self, seats: Iterable[int]) -> bool:
        """Whether any of these has had the time to see it all."""
        return any(self._watched_by[seat] <= self._time for seat in seats)

    def wind(self, ledger: Ledger) -> None:
        """As host: gives each new question its time."""
        game, asking = ledger.game, ledger.asking
        if game is None or asking is None:
            return
        self._starts |= dict.fromkeys(asking.moved - self._moved, self._time)
        self._moved = set(asking.moved)
        if self._question == (asking.anchor, asking.opened_at):
            return
        if self._game != len(ledger.games):
            self._game, self._told, self._watched_by = len(ledger.games), 0, [0.0] * MAX_PLAYERS
        showing = self._pace(game, game.events[self._told :])
        self._question, self._told = (asking.anchor, asking.opened_at), len(game.events)
        self._watched_by = [max(time, self._time) + showing for time in self._watched_by]
        self._starts = {seat: self._watched_by[seat] for seat in asking.questions}

    def copy(self, ledger: Ledger, tenths: Iterable[tuple[int, int]]) -> None:
        """As a guest whose log is level with the host's."""
        game, asking, timer = ledger.game, ledger.asking, ledger.lobby.options.timer
        if game and asking:
            self._game, self._told, self._question = (
                len(ledger.games),
                len(game.events),
                (asking.anchor, asking.opened_at),
            )
            self._starts = dict.fromkeys(asking.questions, self._time)
            self._starts |= {seat: self._time + left / 10 - timer for seat, left in tenths}
            self._watched_by, self._moved = [self._time] * MAX_PLAYERS, set(asking.moved)

    def left(self, ledger: Ledger) -> dict[int, float]:
        """By seat. More than the timer while the animations are still having their time."""
        asking, timer = ledger.asking, ledger.lobby.options.timer
        if asking is None or not timer or self._question != (asking.anchor, asking.opened_at):
            return {}
        return {seat: self._starts[seat] + timer - self._time for seat in asking.people_due}

    def tenths(self, ledger: Ledger) -> list[tuple[int, int]]:
        return [(seat, max(math.ceil(10 * left), 0)) for seat, left in self.left(ledger).items()]
