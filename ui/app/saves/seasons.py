"""The seasons on this device.

- A season is known by its ticket, so the same deal can't be begun twice.
- A copy replaces the one here only if it goes on from it, so a backup never takes back a step or a race.
- The database has a copy of each, since a killed browser can bring back an older storage.
- What this version can't read is kept as it is.
- Home reads this, so nothing here plays a season's log through.
"""

import json
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, NamedTuple

from engine import Field, Invalid
from engine.season.deal import Ticket, calendar
from engine.season.tuning import DAYS, LEAGUES
from ui.app.saves.kept import Kept
from ui.app.saves.note import LAST_DATE
from ui.app.saves.places import Clock, Database, Storage, StorageFailed, object_in, plain_object

MAX_LINK = 61_000
FILED = "season:"


class SavedDay(NamedTuple):
    venue: str
    places: tuple[int, ...]  # by seat, mine first
    entrants: tuple[str, ...]  # the rivals'
    link: str  # to its replay

    @classmethod
    def read(cls, field: Field) -> "SavedDay":
        venue, places, entrants, link = field.items(4, 4)
        if not link.text(MAX_LINK).startswith("replay="):
            raise link.fault("It does not hold a game.")
        placed = tuple(place.number(1, 4) for place in places.items(4, 4))
        return cls(venue.text(), placed, tuple(racer.text() for racer in entrants.items(3, 3)), link.value)


class SavedSeason(NamedTuple):
    ticket: Ticket
    log: list[Any]  # as `engine.season.saved` writes it
    over: bool = False
    won: bool = False
    points: int = 0
    days: tuple[SavedDay, ...] = ()  # those raced
    played: int = 0  # milliseconds since 1970

    @property
    def day(self) -> int:
        """The one being raced, from 1."""
        return min(DAYS, len(self.days) + 1)

    @property
    def under_way(self) -> bool:
        return bool(self.log) and not self.over

    def begins(self, other: "SavedSeason") -> bool:
        return json.dumps(self.log) == json.dumps(other.log[: len(self.log)])

    @classmethod
    def read(cls, field: Field) -> "SavedSeason":
        given = field.fields(cls._fields)
        return cls(
            Ticket.read(given["ticket"]),
            [step.value for step in given["log"].items()],
            given["over"].truth(),
            given["won"].truth(),
            given["points"].number(0),
            tuple(map(SavedDay.read, given["days"].items(0, DAYS))),
            given["played"].number(0, LAST_DATE),
        )


class SeasonTally(NamedTuple):
    played: int  # to their end
    won: int
    best: int  # points
    league: int  # the highest that is open


class Seasons(Kept):
    key = "seasons"

    def __init__(self, storage: Storage, database: Database, clock: Clock) -> None:
        super().__init__(storage)
        self._database, self._clock, self._recovered = database, clock, False
        self._text: str | None = None  # as last read or written, since hundreds of seasons are slow to read
        self._content: dict[str, Any] = {}  # with what the storage refused, so that play can go on in this tab
        self._seasons: dict[str, SavedSeason] = {}
        self.is_stored = True

    def stored(self) -> dict[str, Any]:
        if (text := self.storage.get(self.key)) != self._text:
            self._content = super().stored() if self.is_stored else _furthest(super().stored(), self._content)
            self._text, self._seasons = text, _readable(self._content)
        return dict(self._content)

    def merged(self, other: Field) -> dict[str, Any]:
        return _furthest(self.stored(), plain_object(other))

    def clash(self, other: Field) -> Invalid | None:
        mine, theirs = _readable(self.stored()), _readable(plain_object(other))
        if any(not (mine[key].begins(theirs[key]) or theirs[key].begins(mine[key])) for key in mine.keys() & theirs):
            return Invalid("A season in it was played differently here, and stays as it was played here.")
        return None

    async def recover(self) -> None:
        """Takes from the database whatever the storage has lost."""
        with suppress(StorageFailed):
            if not self._recovered:
                texts = await self._database.values(FILED)
                filed = {key: its.value for text in texts for key, its in object_in(text).items()}
                if (found := _furthest(self.stored(), filed)) != self.stored():
                    self.write(found)
                self._recovered = True

    async def file(self, ticket: Ticket) -> None:
        if self._recovered and (season := self.find(ticket)) and season.log:
            with suppress(StorageFailed):
                await self._database.write({FILED + ticket.id: json.dumps({ticket.id: season._asdict()})})

    def all(self) -> list[SavedSeason]:
        """The latest first."""
        self.stored()
        return sorted(self._seasons.values(), key=lambda season: -season.played)

    def find(self, ticket: Ticket) -> SavedSeason | None:
        """Raises `Invalid` if it is damaged."""
        entry = self.stored().get(ticket.id)
        return None if entry is None else SavedSeason.read(Field(entry))

    def latest(self) -> SavedSeason | None:
        """The season under way, if there is one."""
        return next((season for season in self.all() if not season.over), None)

    def keep(self, season: SavedSeason) -> None:
        """It becomes the latest, and replaces any in which nothing was chosen. See `is_stored`."""
        others = self.all()
        for idle in (other.ticket.id for other in others if not other.log):
            del self._content[idle], self._seasons[idle]
        season = season._replace(played=max([int(1000 * self._clock()), *(other.played + 1 for other in others)]))
        self._content[season.ticket.id], self._seasons[season.ticket.id] = season._asdict(), season
        self.is_stored = False
        with suppress(StorageFailed):
            if others:
                self.storage.set(self.key, json.dumps(self._content, separators=(",", ":")))
            else:
                self.write(self._content)  # which sets aside what can't be read
            self._text, self.is_stored = self.storage.get(self.key), True

    def tally(self) -> SeasonTally:
        ended = [season for season in self.all() if season.over and season.days]
        won = [season.ticket.league for season in ended if season.won]
        best = max((season.points for season in ended), default=0)
        return SeasonTally(len(ended), len(won), best, min(LEAGUES, max(won, default=0) + 1))

    def records(self) -> Counter[tuple[str, bool]]:
        """By rival, the races in which I finished ahead of them (True), and behind."""
        return Counter(
            (rival, raced.places[0] < place)
            for season in self.all()
            for day, raced in zip(calendar(season.ticket), season.days, strict=False)
            for rival, place in zip(day.rivals, raced.places[1:], strict=True)
            if place != raced.places[0]
        )


def _readable(content: Mapping[str, Any]) -> dict[str, SavedSeason]:
    found = {}
    for key, entry in content.items():
        with suppress(Invalid):
            if (season := SavedSeason.read(Field(entry))).ticket.id == key:
                found[key] = season
    return found


def _furthest(here: Mapping[str, Any], other: Mapping[str, Any]) -> dict[str, Any]:
    mine, theirs = _readable(here), _readable(other)
    on = (
        key for key, its in theirs.items() if key not in mine or (mine[key].begins(its) and not its.begins(mine[key]))
    )
    return {**other, **here} | {key: other[key] for key in on}
