"""What is kept beside a game's record: this device's note on it, and a summary for lists."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from engine import Field, Game, Invalid, Seat, Setup, View, dumps, loads
from engine.formats.record import checksum
from engine.game.setup import MAX_PLAYERS
from ui.app.saves.stores import object_in, plain_object, readable

LAST_DATE = 10**14  # in the year 5138
LARGEST_SEED = 10**2000  # as much as an address can give
READERS: dict[str, Any] = {
    "played": partial(Field.number, least=0, most=LAST_DATE),
    "shown": partial(Field.number, least=0),
    "seed": partial(Field.number, least=-LARGEST_SEED, most=LARGEST_SEED),
    "table": plain_object,
    "mine": lambda field: [seat.number(0, MAX_PLAYERS - 1) for seat in field.items(0, MAX_PLAYERS)],
    "friend": Field.truth,
}
SOLO_ID_LENGTH = 12  # a room's games have longer ones
STORED_FIELDS = 11  # of a summary, in their order


def identity(game: Game) -> str:
    """The same for two copies of one game, whichever version or system wrote them."""
    return checksum({"seats": game.setup.seats, "tracks": game.setup.tracks, "entries": game.entries})[:16]


def read_id(given: Field) -> str:
    if not re.fullmatch(r"[\w-]{1,40}", given.text(), re.ASCII):
        raise Invalid("Use up to 40 letters, digits and hyphens.", place=given.path)
    return given.text()


class Note(NamedTuple):
    played: int = 0  # milliseconds since 1970
    shown: int | None = None  # how many events; None for all
    seed: int | None = None
    table: Mapping[str, Any] = {}  # any JSON that the table wants back
    mine: Sequence[int] | None = None  # the seats played here; None for every person's
    friend: bool = False  # someone else played it

    @classmethod
    def of(cls, given: Mapping[str, Field]) -> "Note":
        return cls(**readable(given, READERS))

    @classmethod
    def read(cls, game_id: str, text: str | None) -> "Note":
        note = cls.of(given := object_in(text))
        # The first release had no mark for a friend's replay, which was the one kind of game never shown at a table.
        unmarked = "fault" in given and note.shown is None and len(game_id) == SOLO_ID_LENGTH
        return note._replace(friend=True) if unmarked else note

    def text(self) -> str:
        return json.dumps(self._asdict())

    def seats(self, setup: Setup) -> list[int]:
        """Those that were played on this device."""
        people = [seat for seat, player in enumerate(setup.seats) if not player.bot]
        return [] if self.friend else [seat for seat in people if self.mine is None or seat in self.mine]


class Save(NamedTuple):
    record: str
    note: Note

    def without_secrets(self) -> str:
        """The record as it may leave the device. One that won't open goes exactly as it is."""
        with suppress(Invalid):
            game = loads(self.record)
            if len((public := game.without_secrets()).entries) < len(game.entries):
                return dumps(public)
        return self.record

    def goes_on_from(self, earlier: "Save") -> bool:
        """Whether it is the same game, played at least as far."""
        if self.record == earlier.record:
            return True
        with suppress(Invalid):
            game, before = loads(self.record), loads(earlier.record)
            return game.setup == before.setup and game.entries[: len(before.entries)] == before.entries
        return False


class Summary(NamedTuple):
    """A game as far as it has been seen."""

    id: str
    played: int
    friend: bool = False
    identity: str = ""
    seats: Sequence[Sequence[str]] = ()  # empty if it won't open
    mine: Sequence[int] = ()
    races: int = 0
    race: int = 0  # the one under way; 0 during the draft
    scores: Sequence[int] = ()
    over: bool = False
    unwatched: bool = False  # the bots have played it to its end, which has yet to be shown
    fault: Invalid | None = None
    stored: bool = True

    @classmethod
    def of(cls, game_id: str, game: Game, note: Note) -> "Summary":
        setup, seen = game.setup, View(game.setup, game.events[: note.shown])
        over = seen.phase == "over"
        table = (setup.seats, note.seats(setup), setup.races, len(seen.races), seen.scores)
        return cls(game_id, note.played, note.friend, identity(game), *table, over, game.over and not over)

    @property
    def setup(self) -> Setup:
        """Enough of it to name the players."""
        return Setup(tuple(Seat(*seat) for seat in self.seats), self.races)
