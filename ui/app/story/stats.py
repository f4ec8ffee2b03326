"""Finding things in a game's story: its turns, its longest chain, its dice."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from engine.game import Game, Mark, Setup
from engine.game.view import Piece, RaceView
from engine.race import Event
from ui.app.story.beats import Beat, tell


class Turn(NamedTuple):
    race: int
    beats: list[Beat]  # the first is its heading

    @property
    def chain(self) -> int:
        return max(beat.chain for beat in self.beats)


def turns(setup: Setup, events: Sequence[Event]) -> list[Turn]:
    found: list[Turn] = []
    race, under_way = 0, False
    for beat in tell(setup, events):
        kind = beat.first.kind
        race += kind == "race"
        under_way = kind == "turn" or (under_way and kind != "race-end")
        if kind == "turn":
            found.append(Turn(race, []))
        if under_way:
            found[-1].beats.append(beat)
    return found


def longest_chain(played: Iterable[Turn]) -> Turn | None:
    return max((turn for turn in played if turn.chain), key=lambda turn: turn.chain, default=None)


def standings(race: RaceView) -> dict[str, int]:
    """Each racer's rank, best first. Those on one space share a rank, and the eaten come last."""

    def merit(piece: Piece) -> tuple[int, bool, int]:
        return min(piece.places, default=3), piece.eliminated, -piece.at

    merits = sorted(map(merit, race.pieces.values()))
    ranks = {racer: merits.index(merit(piece)) + 1 for racer, piece in race.pieces.items()}
    return dict(sorted(ranks.items(), key=lambda item: item[1]))


def dice_by_player(setup: Setup, events: Iterable[Event]) -> list[Counter[int]]:
    """Every die thrown in a race: main rolls, rerolls and duels."""
    tallies: list[Counter[int]] = [Counter() for _ in setup.seats]
    owners = {}
    for event in events:
        if event.kind == "enter":
            owners[event.racer] = event.player
        elif event.kind == "roll":
            tallies[owners[event.racer]][event.number] += 1
    return tallies


def mark_at(game: Game, shown: int) -> Mark | None:
    """The latest start of a step among the first `shown` events."""
    reached = bisect_right(game.marks, shown, key=lambda mark: mark.events)
    return game.marks[reached - 1] if reached else None


def last_turn_start(events: Sequence[Event], shown: int) -> int | None:
    """Where the latest turn in which something was shown began, within this race."""
    for index in range(shown - 2, -1, -1):
        if events[index].kind == "turn":
            return index
        if events[index].kind in ("race", "enter"):
            break
    return None
