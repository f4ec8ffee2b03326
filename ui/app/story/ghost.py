"""A friend's game of the same challenge, read no further than mine has been shown."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from engine.challenge.challenge import choices
from engine.game import Answer, Game, Question, View
from engine.race import Event


class Parting(NamedTuple):
    question: Question
    mine: Answer
    theirs: Answer
    told: int  # events of my game before its step


class Ghost:
    def __init__(self, game: Game, seat: int) -> None:
        self.game, self.seat, self.end = game, seat, View(game.setup, game.events)
        self.picks = picks(game.events, seat)
        self._stands: list[list[dict[str, int]]] = []  # by race, and by how many turns its seat has had
        view, moved = View(game.setup), False
        for event in game.events:
            if event.kind == "race":
                self._stands.append([])
            elif event.kind == "race-end" or (event.kind == "turn" and (moved or not self._stands[-1])):
                pieces = view.race.pieces.items()
                self._stands[-1].append(
                    {key: each.at for key, each in pieces if each.player == seat and not each.eliminated}
                )
            view.apply(event)
            if event.kind == "turn":
                moved = view.race.pieces[event.racer].player == seat

    def racers(self, race: int) -> list[str]:
        """Races count from 1."""
        return [racer for racer, piece in self.end.races[race - 1].pieces.items() if piece.player == self.seat]

    def total(self, races: int) -> int:
        return sum(race.points[self.seat] for race in self.end.races[:races])

    def beside(self, view: View, shown: Sequence[Event]) -> dict[str, int]:
        """Where its racers stood after as many turns as mine have finished. Once mine are out, the leaders' count."""
        began = max(index for index, event in enumerate(shown) if event.kind == "race")
        seats = [view.race.pieces[event.racer].player for event in shown[began:] if event.kind == "turn"]
        if not seats:
            return dict.fromkeys(self.racers(len(view.races)), 0)
        had, stands = Counter(seats[:-1]), self._stands[len(view.races) - 1]
        racing = any(piece.racing and piece.player == self.seat for piece in view.race.pieces.values())
        return stands[min(had[self.seat] if racing else max(had.values(), default=0), len(stands) - 1)]

    def parting(self, mine: Game) -> Parting | None:
        """The first choice that differs. Until then the two games are one."""
        pairs = zip(choices(mine, self.seat), choices(self.game, self.seat), strict=False)
        for (question, answer, told), (_, theirs, _) in pairs:
            if repr(answer) != repr(theirs):  # space 0 is not "no"
                return Parting(question, answer, theirs, told)
        return None


def picks(events: Sequence[Event], seat: int) -> list[str]:
    return [event.racer for event in events if event.kind == "draft" and event.player == seat]
