"""A piece on the track."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from engine.race.power import Power


class Racer:
    __slots__ = (
        "at",
        "best",
        "hooks",
        "id",
        "index",
        "memory",
        "minds",
        "own",
        "player",
        "points",
        "power",
        "racing",
        "tripped",
        "turns",
    )

    def __init__(self, card: Power, index: int, player: int) -> None:
        self.id = card.id
        self.index = index
        self.player = player
        self.own = card  # its card's power, or the one it took before the race
        self.power = card  # the power it holds now, which may be a copy
        self.hooks = card.hooks  # that power's; `Listeners` keeps these two here, where they are quickest to find
        self.minds = card.minds
        self.at = 0
        self.best = 0  # the farthest it has stopped, for the stalemate rule
        self.tripped = False
        self.racing = True
        self.turns = 0
        self.points = 0  # from stars and powers
        self.memory: dict[str, int] = {}  # powers are stateless, so what they must remember is kept here

    def copy(self) -> Racer:
        twin = Racer(self.own, self.index, self.player)
        twin.id, twin.power, twin.at, twin.best = self.id, self.power, self.at, self.best
        twin.tripped, twin.racing, twin.turns, twin.points = self.tripped, self.racing, self.turns, self.points
        twin.memory = self.memory.copy()
        return twin

    def __repr__(self) -> str:
        return f"<{self.id} at {self.at}>"
