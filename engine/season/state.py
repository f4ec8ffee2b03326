"""Where a season stands. It is a value: `rules.play` gives the next one."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from engine.season.deal import Day, Ticket, calendar, entrants
from engine.season.tuning import DAYS


class Move(NamedTuple):
    """One choice of the player's."""

    kind: str  # "draft", "enter", "take", "aim" or "retire"
    what: str = ""  # a racer, or the kind of offer taken
    day: int = 0
    space: int = 0


class Finish(NamedTuple):
    """How a race ended. A season keeps this and not the race, so it outlives any change to the bots."""

    places: tuple[int, ...]  # by seat, mine first. Those who did not cross the line are third or fourth by distance
    points: int  # mine


class Offer(NamedTuple):
    kind: str
    size: int = 1  # how many signs, lives, days or racers
    what: str = ""  # the racer, sign or track that it brings
    price: str = ""  # the racer that it takes


class Raced(NamedTuple):
    """A day that is over."""

    line_up: tuple[str, ...]  # by seat
    places: tuple[int, ...]
    points: int
    lost: int  # lives
    cheered: int  # lives that the fan club gave
    passed: bool  # False if a boss was not beaten


@dataclass(frozen=True)
class Season:
    ticket: Ticket
    days: tuple[Day, ...]
    lives: int
    stable: tuple[str, ...] = ()
    sold: tuple[str, ...] = ()
    back_on: Mapping[str, int] = field(default_factory=dict)  # the day on which a racer that ran can run again
    perks: tuple[str, ...] = ()
    cheers: int = 0  # points toward the fan club's next life
    raced: tuple[Raced, ...] = ()
    entered: str = ""
    picks: int = 0  # offers still to take before the next day
    golden: bool = False  # whether those are a winner's
    in_hand: Offer | None = None  # taken, and still to be aimed
    taken: tuple[tuple[int, Offer], ...] = ()  # each with the day that it came before
    retired: bool = False
    log: tuple[Move | Finish, ...] = ()

    @classmethod
    def opening(cls, ticket: Ticket) -> Season:
        return cls(ticket, calendar(ticket), most_lives(ticket))

    @property
    def today(self) -> int:
        """The day that is being raced, or is next."""
        return len(self.raced)

    @property
    def lost(self) -> bool:
        return self.retired or self.lives <= 0 or not all(day.passed for day in self.raced)

    @property
    def won(self) -> bool:
        return self.today == DAYS and not self.lost

    @property
    def phase(self) -> str:
        if self.lost or self.today == DAYS:
            return "over"
        if not self.raced and len(self.stable) < len(self.ticket.tuning.draft):
            return "draft"
        return "race" if self.entered else "aim" if self.in_hand else "offer" if self.picks else "entry"

    @property
    def points(self) -> int:
        return sum(day.points for day in self.raced)

    @property
    def coming(self) -> range:
        return range(self.today, DAYS)

    @property
    def in_sight(self) -> range:
        """The coming days whose entrants are known."""
        return self.coming[: self.ticket.tuning.sight]

    @property
    def winners(self) -> tuple[str, ...]:
        """The racers that won earlier days, whose powers Twin can take. Egg, Twin and bosses' racers pass none on."""
        firsts = (racer for day in self.raced for racer, place in zip(*day[:2], strict=True) if place == 1)
        return tuple(dict.fromkeys(r for r in firsts if r in self.ticket.tuning.deck and r not in ("egg", "twin")))

    def on_day(self, number: int, **changes: Any) -> Season:
        days = (day._replace(**changes) if index == number else day for index, day in enumerate(self.days))
        return replace(self, days=tuple(days))

    def resting(self, racer: str) -> int:
        """For how many more days."""
        return max(0, self.back_on.get(racer, 0) - self.today)

    def ready_on(self, day: int) -> list[str]:
        """Those who can run then, if they don't run before."""
        return [racer for racer in self.stable if self.back_on.get(racer, 0) <= day]

    def rest_after(self, place: int) -> int:
        return 0 if place == 1 and "encore" in self.perks else self.ticket.tuning.rest - ("masseur" in self.perks)

    @property
    def safe_place(self) -> int:
        return 2 + ("bronze" in self.perks)

    def cost_of(self, day: int, place: int) -> int:
        """In lives."""
        return 0 if place <= self.safe_place else 1 + self.days[day].wager

    def passes(self, day: int, places: tuple[int, ...]) -> bool:
        """Whether these places beat the day's boss, if it has one."""
        return not self.days[day].boss or (places[0] == 1 if self.ticket.outright else places[0] < places[1])

    def prizes(self, day: int) -> tuple[int, int]:
        first, second = self.ticket.tuning.prizes[day]
        times = (1 + ("sponsor" in self.perks)) * (1 + self.days[day].wager)
        return first * times, second * times

    def starter(self, day: int) -> int | None:
        """None: a roll-off. A boss starts at home, which leaves me last."""
        return 0 if self.days[day].first else 1 if self.days[day].boss or "last-away" in self.ticket.hardships else None

    def entrants(self, day: int, guess: int = 0) -> tuple[str, ...]:
        """The rivals' racers. Nobody enters a racer that is mine, or ever was."""
        if day < self.today:
            return self.raced[day].line_up[1:]
        return entrants(self.ticket, day, self.days[day], self.stable + self.sold, guess)


def most_lives(ticket: Ticket) -> int:
    return ticket.tuning.lives - ("two-lives" in ticket.hardships)
