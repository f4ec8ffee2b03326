"""What a seed deals before any choice is made: the calendar, the draft, and the order of each rival's liking."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple, TypeVar

from engine.errors import TooNew
from engine.game.luck import SeatLuck
from engine.reading import Field
from engine.season.tracks import VENUES
from engine.season.tuning import BOSS_DAYS, DAYS, HARDSHIPS, LEAGUES, TUNING, TUNINGS, Tuning

T = TypeVar("T")

SEEDS = 10**9
RIVALS_A_DAY = 3


class Ticket(NamedTuple):
    """All that a season's link holds."""

    seed: int
    league: int = 1
    version: int = TUNING

    @classmethod
    def read(cls, field: Field) -> Ticket:
        seed, league, version = field.items(3, 3)
        if version.number(1) not in TUNINGS:
            raise TooNew("It was made by a newer version of Magical Athlete; update this one to open it.")
        return cls(seed.number(0, SEEDS - 1), league.number(1, LEAGUES), version.number(1))

    @property
    def id(self) -> str:
        return "-".join(map(str, self))

    @property
    def tuning(self) -> Tuning:
        return TUNINGS[self.version]

    @property
    def hardships(self) -> tuple[str, ...]:
        return HARDSHIPS[: self.league - 1]

    @property
    def outright(self) -> bool:
        """Whether a boss's race must be won."""
        return "outright" in self.hardships

    def shuffled(self, items: Iterable[T], *place: object) -> list[T]:
        """The same in every Python, which `random` does not promise. An item's turn does not depend on the others."""
        prefix = " ".join(map(str, (self.id, *place)))
        return sorted(items, key=lambda item: sha256(f"{prefix} {item}".encode()).digest())


def race_luck(ticket_id: str, day: int) -> SeatLuck:
    """Each seat has its own dice, so friends who share a season roll alike whichever racers they enter."""
    return SeatLuck(f"season {ticket_id} {day}")


class Day(NamedTuple):
    track: str
    rivals: tuple[str, ...]  # in their seats after mine; a boss comes first
    boss: bool = False
    first: bool = False  # I start
    wager: bool = False
    scratched: tuple[str, ...] = ()


@lru_cache(2048)
def calendar(ticket: Ticket) -> tuple[Day, ...]:
    """No track comes twice, and no rival on two days running."""
    tuning = ticket.tuning
    bosses = {day: ticket.shuffled(who, "boss")[0] for day, who in zip(BOSS_DAYS, tuning.bosses, strict=True)}
    homes = {day: tuning.rivals[boss].home for day, boss in bosses.items()}
    venues = iter(ticket.shuffled((venue for venue in tuning.venues if venue not in homes.values()), "venue"))
    days: list[Day] = []
    for day in range(DAYS):
        boss = [bosses[day]] if day in bosses else []
        away = (*boss, bosses.get(day + 1), *(days[-1].rivals if days else ()))
        rivals = boss + ticket.shuffled((rival for rival in tuning.rivals if rival not in away), "rivals", day)
        days.append(Day(VENUES[homes.get(day) or next(venues)], tuple(rivals[:RIVALS_A_DAY]), bool(boss)))
    return tuple(days)


@lru_cache(16)
def draft(ticket: Ticket) -> tuple[tuple[str, ...], ...]:
    """The three racers of each round."""
    piles = {grade: iter(ticket.shuffled(racers, "draft")) for grade, racers in ticket.tuning.grades.items()}
    return tuple(tuple(ticket.shuffled([next(piles[grade]) for grade in row], "row")) for row in ticket.tuning.draft)


def entrants(ticket: Ticket, number: int, day: Day, taken: Collection[str], guess: int = 0) -> tuple[str, ...]:
    """Each rival's racer. With a `guess`, those of another deal, for a day whose own are not yet known."""
    field = [ticket.tuning.rivals[day.rivals[0]].signature] if day.boss else []
    for rival in day.rivals[len(field) :]:
        liking = _liking(ticket, number, rival, guess)
        field.append(next(racer for racer in liking if racer not in (*taken, *field, *day.scratched)))
    return tuple(field)


@lru_cache(512)
def _liking(ticket: Ticket, day: int, rival: str, guess: int) -> tuple[str, ...]:
    tuning = ticket.tuning
    taste = tuning.rivals[rival].taste
    best = taste[: tuning.keenest if "best-of-taste" in ticket.hardships else tuning.keen[day]]
    tiers = best, taste, tuning.grades["odd"], tuning.deck
    return tuple(racer for tier in tiers for racer in ticket.shuffled(tier, "entrant", day, rival, guess))
