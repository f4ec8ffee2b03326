"""A game as a replay sees it: where its beats, turns and races begin, and the positions that can be played on from."""

from bisect import bisect_right
from dataclasses import replace

from engine.game import Game, Mark, Seat
from engine.game.game import Unplayable
from ui.app.story.stats import Turn, longest_chain, turns

STAND_IN = "steady"


def without_secrets(game: Game) -> Game:
    """Leaves out the line-ups sealed so far."""
    kept = game.marks[-1].entries
    if game.position.phase != "line-up" or kept == len(game.entries):
        return game
    return Game(game.setup, game.entries[:kept], game.marks[0], game.events)


def known_marks(game: Game) -> list[Mark]:
    return _marks_and_gap(game)[0]


def _marks_and_gap(game: Game) -> tuple[list[Mark], bool]:
    """A game from older rules has marks only from its base. Earlier ones hold while today's rules agree."""
    base = game.marks[0]
    if not base.events:
        return game.marks, False
    try:
        today = Game(game.setup, game.entries[: base.entries])
    except Unplayable as error:
        today = Game(game.setup, game.entries[: error.index])
    pairs = enumerate(zip(today.events, game.events, strict=False))
    same = next((index for index, (new, old) in pairs if new != old), len(today.events))
    earlier = [mark for mark in today.marks if mark.events <= same and mark.events < base.events]
    return earlier + game.marks, same < base.events


class Recording:
    def __init__(self, game: Game) -> None:
        self.game = without_secrets(game)
        self.setup, self.events = game.setup, self.game.events
        self.marks, self.has_gap = _marks_and_gap(self.game)
        self.turns = turns(self.setup, self.events)
        # Each race as it stands with everyone on Start.
        self.races = [
            index + 1
            for index, event in enumerate(self.events)
            if event.kind == "enter" and all(after.kind != "enter" for after in self.events[index + 1 : index + 2])
        ]

    def longest_chain(self, race: int) -> Turn | None:
        return longest_chain(turn for turn in self.turns if turn.race == race)

    def turn_from(self, told: int, way: int) -> int:
        """The next place, forward or back, at which a turn, a pick or a race is about to begin."""
        starts = [index for index, event in enumerate(self.events) if event.kind in ("draft", "race", "turn")]
        if way > 0:
            return min((start for start in starts if start > told), default=len(self.events))
        return max((start for start in starts if start < told), default=0)

    def mark_at(self, told: int) -> Mark | None:
        """The start of the step that is under way after so many events, if that is known and the game goes on."""
        index = bisect_right(self.marks, told, key=lambda mark: mark.events) - 1
        mark = self.marks[index]
        lost = self.has_gap and index == len(self.marks) - len(self.game.marks) - 1 and told > mark.events
        return None if lost or mark.position.phase == "over" else mark

    def play_on(self, mark: Mark, mine: int) -> Game:
        """A new game that has come as far as `mark`, with one person at the table."""
        seats = tuple(
            Seat(seat.name, "" if index == mine else seat.bot or STAND_IN)
            for index, seat in enumerate(self.setup.seats)
        )
        base = self.game.marks[0] if mark.events >= self.game.marks[0].events else None
        return Game(replace(self.setup, seats=seats), self.game.entries[: mark.entries], base, self.events)
