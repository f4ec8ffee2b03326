"""A saved game, which of two copies of it went further, and its summary for lists.

A game's count of undos never falls, and between two undos its entries only grow. So copies are put in order by what
they hold, never by where they lie. A summary tells only what has been seen.
"""

import hashlib
from collections.abc import Sequence
from typing import NamedTuple

from engine import Game, Invalid, Seat, Setup, View, dumps, loads
from engine.formats import salvage
from engine.formats.record import checksum
from ui.app.saves.kinds import Casual, Kind
from ui.app.saves.note import SOLO_ID_LENGTH, Note
from ui.app.words.catalogue import tr


def identity(game: Game) -> str:
    """The same for two copies of one game, whichever version or system wrote them."""
    return checksum({"seats": game.setup.seats, "tracks": game.setup.tracks, "entries": game.entries})[:16]


class Save(NamedTuple):
    record: str
    note: Note

    @property
    def spare_id(self) -> str:
        """Where it goes if another game has its id."""
        return hashlib.sha256(self.record.encode(errors="replace")).hexdigest()[:SOLO_ID_LENGTH]

    def without_secrets(self) -> str:
        """The record as it may leave the device."""
        try:
            game = loads(self.record)
        except Invalid:
            return salvage.without_secrets(self.record)
        return dumps(public) if len((public := game.without_secrets()).entries) < len(game.entries) else self.record

    def covers(self, other: "Save", one_device: bool = False) -> bool:
        """Whether it is the same game gone at least as far, so that dropping the other loses nothing.

        On one device, more undos mean later. Across two, the line that an undo left may have been played on.
        """
        if self.record == other.record:
            shown, others = self.note.shown, other.note.shown
            if shown is None or others is None or shown == others:
                return self.note.played >= other.note.played
            return shown > others
        try:
            game, before = loads(self.record), loads(other.record)
        except Invalid:
            return False
        if game.setup != before.setup or game.undone < before.undone:
            return False
        went_on = game.entries[: len(before.entries)] == before.entries
        return went_on or (one_device and game.undone > before.undone and not other.note.seen_out(before))


class Summary(NamedTuple):
    id: str
    played: int
    kind: Kind = Casual()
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
        table = (setup.seats, tuple(note.seats(setup)), setup.races, len(seen.races), tuple(seen.scores))
        return cls(game_id, note.played, note.kind, identity(game), *table, over, game.over and not over)

    @property
    def setup(self) -> Setup:
        """Enough of it to name the players."""
        return Setup(tuple(Seat(*seat) for seat in self.seats), self.races)

    @property
    def to_continue(self) -> bool:
        return bool(self.seats) and not self.over and self.kind.played_here

    @property
    def deletable(self) -> bool:
        return self.kind.deletable or not self.seats

    @property
    def progress(self) -> str:
        if self.over or self.unwatched:
            return tr("Finished") if self.over else tr("Ending not yet seen")
        return tr("Race {number} of {races}", number=self.race, races=self.races) if self.race else tr("Picking racers")
