"""Plays a race on from where it stands, in mid-turn too, with every racer following its habits."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache
from itertools import cycle
from random import Random
from typing import cast

from engine.bots.forecast import Forecast
from engine.bots.habits import Habits
from engine.bots.search import Tryout
from engine.game import Answer, Game, Position, Setup
from engine.game.questions import as_answer, index_of
from engine.game.setup import BOX_SEATS
from engine.game.steps import new_race
from engine.race import Option, Race, Racer, begin_race, play_out

AS_FACE, UNEVEN = bytes(byte % 6 + 1 for byte in range(256)), bytes(range(252, 256))
GUESSES = 8  # at how the later races will be lined up


def draw_luck(setup: Setup, rng: Random) -> list[bytes]:
    """Streams of dice: main rolls and other dice for each racer."""
    streams = 2 * max(BOX_SEATS, setup.players)
    dice = rng.randbytes(40 * streams).translate(AS_FACE, UNEVEN)
    return [dice[stream::streams] for stream in range(streams)]


class TableHabits(Habits):
    """A random bot's racers have no habits."""

    def __init__(self, setup: Setup, rng: Random) -> None:
        super().__init__(rng)
        self.seats = setup.seats

    def choose(
        self, race: Race, me: Racer, kind: str, options: Sequence[Option], other: Racer | None, number: int
    ) -> Option:
        if self.seats[me.player].bot == "random":
            return options[int(self.random() * len(options))]
        return Habits.choose(self, race, me, kind, options, other, number)


class SameLuck(TableHabits):
    """Each racer has its own dice, so a choice that costs one a roll does not shift everyone else's."""

    def __init__(self, setup: Setup, luck: Sequence[bytes], rng: Random) -> None:
        super().__init__(setup, rng)
        self.dice = list(map(cycle, luck))

    def throw(self, racer: Racer) -> int:
        return next(self.dice[racer.index])

    def die(self, racer: Racer) -> int:
        return next(self.dice[-1 - racer.index])


class Recap:
    """Repeats the dice and answers of the turn so far. The last is an answer, after which `then` directs."""

    def __init__(self, values: Sequence[Answer], then: Habits) -> None:
        self.left = list(reversed(values))
        self.then = then

    def throw(self, racer: Racer) -> int:
        self.left.pop()  # the player's own "roll"
        return self.die(racer)

    def die(self, racer: Racer) -> int:
        return cast(int, self.left.pop())

    def card(self, deck: Sequence[str]) -> str:
        return cast(str, self.left.pop())

    def choose(
        self, race: Race, me: Racer, kind: str, options: Sequence[Option], other: Racer | None, number: int
    ) -> Option:
        value = self.left.pop()
        if not self.left:
            race.director = self.then
        return options[index_of(value, list(map(as_answer, options)))]


def outlook(setup: Setup, position: Position, rng: Random) -> Callable[[tuple[int, ...]], list[float]]:
    """Turns the scores before the next line-up into each player's chance of winning the game."""
    forecast = Forecast(setup, position)
    guesses = [forecast.points(forecast.guess(position.hands, rng)) for _ in range(GUESSES)]
    points = [sum(each) / GUESSES for each in zip(*guesses, strict=True)]
    return cache(lambda scores: forecast.chances(scores, points))


def starter(position: Position, rng: Random) -> int:
    contenders = position.contenders or range(len(position.scores))
    return rng.choice(contenders) if position.starter is None else position.starter


def play_on(setup: Setup, position: Position, rng: Random) -> Race:
    """One way in which the race that has been lined up could end."""
    race = (
        position.race.copy() if position.race else new_race(setup, position, position.line_up, starter(position, rng))
    )
    race.director = TableHabits(setup, rng)
    if not position.race:
        begin_race(race)
    play_out(race)
    return race


def race_endings(sight: Game, options: Sequence[Answer], rng: Random) -> Iterator[Race]:
    """How the race ends after each answer to the question at which it has stopped, with one run of luck."""
    assert sight.choosing
    position, entries, luck = sight.position, sight.entries[sight.marks[-1].entries :], draw_luck(sight.setup, rng)
    start = position.race or new_race(sight.setup, position, position.line_up, sight.choosing.race.up.player)
    # Before turn 1 the only dice are the roll-off's, and its winner is known.
    so_far = [value for who, value in entries if position.race or who is not None or isinstance(value, str)]
    for option in options:
        race = start.copy()
        race.director = Recap([*so_far, option], SameLuck(sight.setup, luck, rng))
        if not position.race:
            begin_race(race)
        play_out(race)
        yield race


def race_tryout(sight: Game, player: int, rng: Random) -> Tryout:
    chances = outlook(sight.setup, sight.position, rng)
    return lambda options, rng: [chances(tuple(race.scores))[player] for race in race_endings(sight, options, rng)]
