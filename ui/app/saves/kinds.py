"""The kinds of game. A kind says what is allowed, what the game is called, and where its result goes.

Screens ask the kind and never test its class, so a ban holds on all of them. A new mode is one class here, listed in
`KINDS`; its fields are texts, numbers or truths with defaults, and are stored in the game's note.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field, fields
from datetime import date, datetime
from functools import partial
from typing import Any, ClassVar

from engine import Field, Invalid
from engine.formats.links import MAX_LENGTH
from engine.game.luck import Luck
from engine.season.deal import race_luck
from ui.app.words import challenges, names
from ui.app.words.catalogue import tr


def is_day(text: object) -> bool:
    try:
        return date.fromisoformat(str(text)).isoformat() == text
    except ValueError:
        return False


def day_name(day: str) -> str:
    return names.date(datetime.fromisoformat(day).replace(hour=12).timestamp(), with_time=False)


@dataclass(frozen=True)
class Kind:
    name: ClassVar[str]  # as it is stored
    listed: ClassVar[bool] = True  # in My games, on Home and in the backup
    in_career: ClassVar[bool] = True
    played_here: ClassVar[bool] = True
    deletable: ClassVar[bool] = True

    @property
    def strict(self) -> bool:
        """Whether it must be played unaided."""
        return False

    @property
    def undoes(self) -> bool:
        return not self.strict

    @property
    def assists(self) -> bool:
        """Whether odds and hints may be shown, to those who have switched them on."""
        return not self.strict

    @property
    def plays_on(self) -> bool:
        """Whether a new game may begin from a moment of its replay."""
        return not self.strict

    @property
    def label(self) -> str:
        """Empty for an ordinary game."""
        return ""

    @property
    def counts_for(self) -> str:
        """The day whose daily result this game gives, if any."""
        return ""

    @property
    def leads_to(self) -> str:
        """The address that takes its result, in place of the result and final screens."""
        return ""

    @property
    def deal(self) -> str:
        """That of the challenge which it is a try at, if any."""
        return ""

    @property
    def aids(self) -> tuple[str, ...]:
        """What it is marked with as a challenge, whatever else was used."""
        return ()

    def luck(self, seed: int | None) -> Luck:
        return Luck(seed)

    def to_json(self) -> dict[str, Any]:
        return {"kind": self.name, **asdict(self)}


class Casual(Kind):
    name = "casual"


class Guided(Kind):
    name = "guided"
    listed = in_career = False
    strict = True

    @property
    def label(self) -> str:
        return tr("Guided race")


class SharedDeal(Kind):
    """A try at a deal that others play too. The first counts and is unaided; later ones are practice."""

    counts: bool

    @property
    def strict(self) -> bool:
        return self.counts

    @property
    def aids(self) -> tuple[str, ...]:
        return () if self.counts else ("practice",)


@dataclass(frozen=True)
class Daily(SharedDeal):
    name = "daily"
    day: str = ""
    counts: bool = False

    def __post_init__(self) -> None:
        if not is_day(self.day):
            raise Invalid("Write the date as year, month and day, such as 2027-01-31.")

    @property
    def label(self) -> str:
        day = day_name(self.day)
        return tr("Daily game, {date}", date=day) if self.counts else tr("Daily practice, {date}", date=day)

    @property
    def counts_for(self) -> str:
        return self.day if self.counts else ""

    @property
    def deal(self) -> str:
        return self.day


@dataclass(frozen=True)
class Challenged(SharedDeal):
    name = "challenge"
    of: str = ""  # the deal, so that the game can go on whatever else is lost
    counts: bool = False
    sender: str = ""

    @property
    def label(self) -> str:
        return challenges.title(self.sender) if self.counts else tr("Challenge, as practice")

    @property
    def deal(self) -> str:
        return self.of


@dataclass(frozen=True)
class SeasonDay(Kind):
    name = "season-day"
    in_career = deletable = False
    strict = True
    season: str = ""  # its ticket's id
    day: int = 0
    boss: str = ""
    outright: bool = False
    safe_place: int = 2

    @property
    def label(self) -> str:
        if self.boss and self.outright:
            return tr("Day {day}: win the race", day=self.day + 1)
        if self.boss:
            return tr("Day {day}: finish ahead of {boss}", day=self.day + 1, boss=self.boss.title())
        if self.safe_place > 2:
            return tr("Day {day}: finish in the top three", day=self.day + 1)
        return tr("Day {day}: finish in the top two", day=self.day + 1)

    @property
    def leads_to(self) -> str:
        return f"season=my-{self.season}"

    def luck(self, seed: int | None) -> Luck:
        return race_luck(self.season, self.day)


class PlayedOn(Kind):
    name = "played-on"
    in_career = False

    @property
    def label(self) -> str:
        return tr("Played on from a replay")

    @property
    def aids(self) -> tuple[str, ...]:
        return ("practice",)


@dataclass(frozen=True)
class InRoom(Kind):
    """Once its room has closed, it can go on as a game on this device."""

    name = "room"
    live: bool = False
    advice: bool = False  # the room allows odds and hints

    @property
    def strict(self) -> bool:
        return self.live

    @property
    def assists(self) -> bool:
        return self.advice or not self.live

    @property
    def label(self) -> str:
        return tr("With friends")


class FromFile(Kind):
    """A finished game, of which nothing says whose it is."""

    name = "file"
    in_career = False

    @property
    def label(self) -> str:
        return tr("From a file")


class FromFriend(Kind):
    name = "friend"
    in_career = played_here = False

    @property
    def label(self) -> str:
        return tr("From a friend")


@dataclass(frozen=True)
class Unfamiliar(Kind):
    """A kind that this version can't read. It is stored again as it was, and allows nothing."""

    stored: Mapping[str, Any] = field(default_factory=dict, hash=False)
    in_career = played_here = False
    strict = True

    def to_json(self) -> dict[str, Any]:
        return dict(self.stored)


KINDS = {
    kind.name: kind for kind in (Casual, Guided, Daily, Challenged, SeasonDay, PlayedOn, InRoom, FromFile, FromFriend)
}
READERS: Mapping[type, Any] = {str: partial(Field.text, most=MAX_LENGTH), int: Field.number, bool: Field.truth}


def read_kind(stored: Mapping[str, Any]) -> Kind:
    with suppress(Invalid):
        kind = KINDS[Field(stored.get("kind")).one_of(KINDS, "kind")]
        given = (each for each in fields(kind) if each.name in stored)
        return kind(**{each.name: READERS[type(each.default)](Field(stored[each.name])) for each in given})
    return Unfamiliar(stored)
