"""What everyone at the table can see, built from events alone, none of which holds a sealed line-up."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from engine.game.setup import Setup
from engine.race import Event


@dataclass
class Piece:
    player: int
    power: str
    at: int = 0
    tripped: bool = False
    eliminated: bool = False
    places: list[int] = field(default_factory=list)  # Mastermind can take both
    points: int = 0  # prizes included
    named: str = ""  # Mastermind's pick

    @property
    def racing(self) -> bool:
        return not (self.eliminated or self.places)


@dataclass
class RaceView:
    track: str
    points: list[int]  # by player
    pieces: dict[str, Piece] = field(default_factory=dict)
    sealed: list[int] = field(default_factory=list)
    active: str = ""
    ended: str = ""  # why it did: "second", "survivor" or "stalemate"


class View:
    def __init__(self, setup: Setup, events: Iterable[Event] = ()) -> None:
        self.setup = setup
        self.phase = "draft"  # then "line-up", "race" and "results" for each race, then "over"
        self.first_drafter: int | None = None
        self.batch: dict[str, int | None] = {}  # the cards turned up, and who took each
        self.picks = 0
        self.hands = setup.dealt
        self.scores = [0] * setup.players
        self.races: list[RaceView] = []
        for event in events:
            self.apply(event)

    @property
    def race(self) -> RaceView:
        return self.races[-1]

    @property
    def winners(self) -> list[int]:
        return [player for player, score in enumerate(self.scores) if score == max(self.scores)]

    def apply(self, event: Event) -> None:
        match event.kind:
            case "drafter":
                self.first_drafter = event.player
            case "batch":
                self.batch = dict.fromkeys(event.cards)
            case "draft":
                self.batch[event.racer] = event.player
                self.hands[event.player].append(event.racer)
                self.picks += 1
            case "race":
                self.phase = "line-up"
                self.races.append(RaceView(event.why, [0] * self.setup.players))
            case "sealed":
                self.race.sealed.append(event.player)
            case "enter":
                self.phase = "race"
                self.race.pieces[event.racer] = Piece(event.player, event.racer, event.end)
                self.hands[event.player] = [card for card in self.hands[event.player] if card != event.racer]
            case "race-end":
                self.phase, self.race.ended, self.race.active = "results", event.why, ""
            case "game-end":
                self.phase = "over"
            case _ if event.racer:
                self._apply_to(self.race.pieces[event.racer], event)

    def _apply_to(self, piece: Piece, event: Event) -> None:
        match event.kind:
            case "turn":
                self.race.active = event.racer
            case "move" | "warp" | "put-back":
                piece.at = event.end
            case "trip" | "stand":
                piece.tripped = event.kind == "trip"
            case "name":
                self.race.pieces[event.by].named = event.racer
            case "take":
                piece.power = event.cards[0]
                if "let_go" in self.setup.rulebook.powers["mastermind"].hooks:
                    piece.named = ""
            case "points":
                piece.points += event.number
                self.race.points[piece.player] += event.number
                self.scores[piece.player] += event.number
            case "eliminate":
                piece.eliminated, piece.tripped = True, False
            case "place":
                piece.places.append(event.number)
                piece.tripped = False
