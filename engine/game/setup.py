"""Who is at the table, and what they agreed to play."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from typing import Any, NamedTuple

from engine.editions import EDITIONS, RULES, STANDARD, Edition
from engine.errors import Invalid
from engine.inventions import NO_CAST, Cast, rulebook
from engine.inventions.cast import MAX_CAST
from engine.race import Track
from engine.reading import Field
from engine.reading import tidy_text as tidy_text

MIN_PLAYERS, MAX_PLAYERS, MAX_RACES = 2, 8, 4
BOX_SEATS = 6
SCHEDULE = ("mild", "wild", "mild", "wild")
PRIZES = ((3, 1), (4, 2), (4, 2), (5, 3))
MAX_PRIZE = 99
BOT_LEVELS = ("random", "steady", "champion")
NAME_LENGTH = 20
EGG_CARDS = 3


class Seat(NamedTuple):
    name: str = ""
    bot: str = ""  # one of BOT_LEVELS, or empty for a person


class Fixture(NamedTuple):
    """One race whose line-up is given, so that there is no draft."""

    entrants: tuple[str, ...]  # by seat
    prizes: tuple[int, int]
    starter: int | None = None  # None: roll off
    winners: tuple[str, ...] = ()  # the powers that Twin can take

    @classmethod
    def read(cls, field: Field, known: Collection[str]) -> Fixture:
        given = field.fields(["entrants", "prizes"], starter=None, winners=())
        first, second = (prize.number(0, MAX_PRIZE) for prize in given["prizes"].items(2, 2))
        starter = None if given["starter"].value is None else given["starter"].number(0, MAX_PLAYERS - 1)
        entrants, winners = (tuple(given[key].racers(0, MAX_PLAYERS, known)) for key in ("entrants", "winners"))
        return cls(entrants, (first, second), starter, winners)


@dataclass(frozen=True)
class Setup:
    seats: tuple[Seat, ...]
    races: int = MAX_RACES
    tracks: tuple[str, ...] = SCHEDULE  # ids; always four, and a shorter game stops early
    pairs: bool = False  # three players with two racers each
    fixed_order: bool = False  # a team races in the order of its line-up
    left_out: tuple[str, ...] = ()
    edition: str = STANDARD.printing
    rules: int = RULES
    cast: Cast = NO_CAST  # these join the deck
    featured: tuple[str, ...] = ()  # racers that are sure to turn up in the draft
    fixture: Fixture | None = None

    def __post_init__(self) -> None:
        if not MIN_PLAYERS <= self.players <= MAX_PLAYERS:
            raise Invalid(
                "A game needs {least} to {most} players, not {count}.",
                least=MIN_PLAYERS,
                most=MAX_PLAYERS,
                count=self.players,
            )
        if not 1 <= self.races <= MAX_RACES:
            raise Invalid("A game has 1 to {most} races, not {count}.", most=MAX_RACES, count=self.races)
        if len(self.tracks) != MAX_RACES or any(Field(track).track() != track for track in self.tracks):
            raise Invalid("Give {count} tracks, each by its id.", count=MAX_RACES)
        if (self.edition, self.rules) not in EDITIONS:
            raise Invalid("There is no edition {edition} under rules {rules}.", edition=self.edition, rules=self.rules)
        if self.rulebook.fixed_order and self.team_size > 1:
            object.__setattr__(self, "fixed_order", True)
        if len(self.cast) > MAX_CAST:
            raise Invalid("A table takes at most {most} invented racers.", most=MAX_CAST, place="cast")
        if self.pairs and self.players != 3:
            raise Invalid("Two racers each is an option for three players.")
        if len(self.deck) < self.cards_needed:
            raise Invalid(
                "This table needs {needed} racers in the deck, and only {count} remain.",
                needed=self.cards_needed,
                count=len(self.deck),
            )

        if self.fixture and not self._seats(self.fixture):
            raise Invalid("No game reaches this position.", place="fixture")

    def _seats(self, fixture: Fixture) -> bool:
        """Whether it is one race, with a racer of this deck for each seat."""
        entered = len(set(fixture.entrants).intersection(self.deck))
        return (
            self.races == self.team_size == 1
            and (fixture.starter or 0) < entered == len(fixture.entrants) == self.players
        )

    @property
    def players(self) -> int:
        return len(self.seats)

    @cached_property
    def rulebook(self) -> Edition:
        """Its `powers` give the power for each id at this table."""
        return rulebook(self.edition, self.rules, self.cast)

    def track(self, race: int) -> Track:
        """Races count from 0."""
        return Track.of(self.tracks[race])

    def prizes(self, race: int) -> tuple[int, int]:
        return self.fixture.prizes if self.fixture else PRIZES[race]

    @property
    def dealt(self) -> list[list[str]]:
        """Each player's hand before any draft."""
        return [[racer] for racer in self.fixture.entrants] if self.fixture else [[] for _ in self.seats]

    @property
    def team_size(self) -> int:
        return 2 if self.players == 2 or self.pairs else 1

    @property
    def deck(self) -> list[str]:
        return [racer for racer in self.rulebook.powers if racer not in self.left_out]

    @property
    def cards_dealt(self) -> int:
        return ceil(self.picks / self.batch_size) * self.batch_size

    @property
    def batch_size(self) -> int:
        return 8 if self.players == 2 else 2 * self.players

    @property
    def picks(self) -> int:
        return 0 if self.fixture else self.players * self.team_size * self.races

    @property
    def cards_needed(self) -> int:
        """Enough for full batches, and for Egg to draw from afterwards."""
        turned_up = -(-self.picks // self.batch_size) * self.batch_size
        for_egg = 0 if "egg" in self.left_out else EGG_CARDS
        return turned_up + for_egg if self.players > BOX_SEATS else max(turned_up, self.picks + for_egg)

    def drafter(self, first: int, pick: int) -> int:
        """Who makes this pick: clockwise, then back, each batch beginning one seat on."""
        batch, turn = divmod(pick, self.batch_size)
        turn %= 2 * self.players
        return (first + batch + min(turn, 2 * self.players - 1 - turn)) % self.players

    def to_json(self) -> dict[str, Any]:
        return {
            "seats": [seat._asdict() for seat in self.seats],
            "races": self.races,
            "tracks": [Track.of(track).to_json() for track in self.tracks],
            "pairs": self.pairs,
            "fixed_order": self.fixed_order,
            "left_out": list(self.left_out),
            **({"edition": self.edition} if self.edition != STANDARD.printing else {}),
            **({"rules": self.rules} if self.rules != RULES else {}),
            **({"cast": self.cast.to_json()} if self.cast else {}),
            **({"featured": list(self.featured)} if self.featured else {}),
            **({"fixture": self.fixture._asdict()} if self.fixture else {}),
        }

    @classmethod
    def read(cls, field: Field) -> Setup:
        given = field.fields(
            ["seats"],
            races=MAX_RACES,
            tracks=SCHEDULE,
            pairs=False,
            fixed_order=False,
            left_out=(),
            edition=STANDARD.printing,
            rules=RULES,
            cast={},
            featured=(),
            fixture=None,
        )
        cast = Cast.read(given["cast"])
        known = rulebook(STANDARD.printing, RULES, cast).powers
        seats = [seat.fields(name="", bot="") for seat in given["seats"].items(MIN_PLAYERS, MAX_PLAYERS)]
        return cls(
            tuple(
                Seat(tidy_text(seat["name"].text(), NAME_LENGTH), seat["bot"].one_of(("", *BOT_LEVELS), "bot"))
                for seat in seats
            ),
            given["races"].number(1, MAX_RACES),
            tuple(track.track() for track in given["tracks"].items(MAX_RACES, MAX_RACES)),
            given["pairs"].truth(),
            given["fixed_order"].truth(),
            tuple(given["left_out"].racers(known=known)),
            given["edition"].edition(),
            given["rules"].number(1, RULES),
            cast,
            tuple(given["featured"].racers(known=known)),
            None if given["fixture"].value is None else Fixture.read(given["fixture"], known),
        )
