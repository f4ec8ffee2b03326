"""Where a game stands between two steps. It holds no secret: a sealed line-up is still only an entry."""

from __future__ import annotations

from dataclasses import dataclass, field, replace

from engine.game.setup import Setup
from engine.race import Race

PHASES = ("draft", "line-up", "start", "race", "over")


@dataclass
class Position:
    deck: list[str]
    hands: list[list[str]]  # each player's racers that have not raced
    scores: list[int]  # before the race under way, whose own `scores` run on from these
    phase: str = "draft"
    face_up: list[str] = field(default_factory=list)
    first_drafter: int | None = None
    picks: int = 0
    races_run: int = 0
    winners: list[str] = field(default_factory=list)  # the powers that won earlier races
    starter: int | None = None  # None: roll off
    starter_why: str = ""
    contenders: tuple[int, ...] = ()  # who rolls off, if not everyone
    line_up: list[str] = field(default_factory=list)  # once revealed: clockwise, a team's together
    race: Race | None = None

    @classmethod
    def opening(cls, setup: Setup) -> Position:
        position = cls(setup.deck, setup.dealt, [0] * setup.players)
        if fixture := setup.fixture:
            position.deck = [card for card in position.deck if card not in fixture.entrants]
            position.phase, position.winners = "line-up", list(fixture.winners)
            position.starter, position.starter_why = fixture.starter, "" if fixture.starter is None else "fixture"
        return position

    @property
    def totals(self) -> list[int]:
        return self.race.scores if self.race else self.scores

    def copy(self) -> Position:
        return replace(
            self,
            deck=self.deck.copy(),
            hands=[hand.copy() for hand in self.hands],
            scores=self.scores.copy(),
            face_up=self.face_up.copy(),
            winners=self.winners.copy(),
            line_up=self.line_up.copy(),
            race=self.race and self.race.copy(),
        )
