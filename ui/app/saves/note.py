"""This device's note on a game: all that a refresh must bring back, and that the record does not hold.

A damaged field is as good as none. What earlier releases lack is stored under `table`, which their tabs hand on whole.
"""

import json
import re
from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any, NamedTuple

from engine import Entry, Field, Game, Invalid, Setup
from engine.challenge.league import AIDS
from engine.game.setup import MAX_PLAYERS
from ui.app.saves.kinds import Casual, FromFriend, Kind, is_day, read_kind
from ui.app.saves.places import object_in, plain_object, readable

LAST_DATE = 10**14  # in the year 5138
LARGEST_SEED = 10**2000  # as much as an address can give
SOLO_ID_LENGTH = 12  # a room's games have two more


def read_id(given: Field) -> str:
    if not re.fullmatch(r"[\w-]{1,40}", given.text(), re.ASCII):
        raise Invalid("Use up to 40 letters, digits and hyphens.", place=given.path)
    return given.text()


class TakenBack(NamedTuple):
    """What an undo took back, for Redo."""

    entry: int  # the first that went
    entries: Sequence[Entry]
    ahead: Sequence[Entry]
    shown: int

    @classmethod
    def of(cls, game: Game, entry: int, shown: int) -> "TakenBack":
        """`game` is as it stood before the undo."""
        return cls(entry, game.entries[entry:], list(game.ahead), shown)

    def put_back(self, undone: Game) -> Game:
        """A new game, which still counts the undo, since that tells which copy is the later. Raises `Refused`."""
        game = undone.before(self.entry)
        for player, value in self.entries:
            game.enter(player, value)
        game.ahead = list(self.ahead)
        return game

    @classmethod
    def read(cls, field: Field) -> "TakenBack":
        entry, entries, ahead, shown = field.items(4, 4)
        lists = ([Entry.read(item) for item in some.items()] for some in (entries, ahead))
        return cls(entry.number(0), next(lists), next(lists), shown.number(0))

    def to_json(self) -> list[Any]:
        return [self.entry, *([entry.to_json() for entry in some] for some in (self.entries, self.ahead)), self.shown]


def _seats(field: Field) -> tuple[int, ...]:
    return tuple(seat.number(0, MAX_PLAYERS - 1) for seat in field.items(0, MAX_PLAYERS))


def _standing(field: Field) -> dict[int, dict[str, str]]:
    return {seat: plain_object(answers) for seat, answers in enumerate(field.items(0, MAX_PLAYERS)) if answers.value}


def _aids(field: Field) -> tuple[str, ...]:
    return tuple(aid.one_of(AIDS, "aid") for aid in field.items(0, len(AIDS)))


READERS: Mapping[str, Any] = {
    "played": partial(Field.number, least=0, most=LAST_DATE),
    "shown": partial(Field.number, least=0, most=10**9),
    "seed": partial(Field.number, least=-LARGEST_SEED, most=LARGEST_SEED),
    "mine": _seats,
}
TABLE_READERS: Mapping[str, Any] = {"standing": _standing, "dealing": _seats, "redo": TakenBack.read, "aids": _aids}


class Note(NamedTuple):
    kind: Kind = Casual()
    shown: int | None = None  # how many events; None for all
    seed: int | None = None
    mine: tuple[int, ...] | None = None  # the seats played here; None for every person's
    standing: Mapping[int, Mapping[str, str]] = {}  # answers by seat, where several people share the device
    dealing: tuple[int, ...] = ()  # the seats that said "Deal for me"
    redo: TakenBack | None = None
    played: int = 0  # milliseconds since 1970, which the library sets
    aids: tuple[str, ...] = ()  # "hints" and "odds", once any have been shown

    @classmethod
    def of(cls, game_id: str, given: Mapping[str, Field]) -> "Note":
        table = readable(given, {"table": lambda field: field.entries(Field.text)}).get("table", {})
        note = cls(**readable(given, READERS), **readable(table, TABLE_READERS))
        about = {key: field.value for key, field in table.items() if key not in TABLE_READERS}
        return note._replace(kind=read_kind({"kind": _released_kind(game_id, given, about, note.shown)} | about))

    @classmethod
    def read(cls, game_id: str, text: str | None) -> "Note":
        return cls.of(game_id, object_in(text))

    def to_json(self) -> dict[str, Any]:
        standing = [dict(self.standing.get(seat, {})) for seat in range(max(self.standing, default=-1) + 1)]
        table = {
            "standing": standing,
            "dealing": self.dealing,
            "redo": self.redo and self.redo.to_json(),
            "aids": self.aids,
        }
        return {key: getattr(self, key) for key in READERS} | {
            "table": self.kind.to_json() | {key: value for key, value in table.items() if value},
            "friend": self.kind == FromFriend(),
        }

    def text(self) -> str:
        return json.dumps(self.to_json())

    def seats(self, setup: Setup) -> list[int]:
        """Those that were played on this device."""
        people = [seat for seat, player in enumerate(setup.seats) if not player.bot and self.kind.played_here]
        return [seat for seat in people if self.mine is None or seat in self.mine]

    def seen_out(self, game: Game) -> bool:
        return game.over and (self.shown is None or self.shown >= len(game.events))

    def in_replay(self, game: Game) -> Kind:
        """The kind whose bans hold while it is watched. They lift once the game has been seen to its end."""
        return Casual() if self.seen_out(game) else self.kind


def _released_kind(game_id: str, given: Mapping[str, Field], table: Mapping[str, Any], shown: int | None) -> str:
    """The kind of a note that names none."""
    # The first release had no mark for a friend's replay, which was the one kind of game never shown at a table.
    unmarked = "fault" in given and shown is None and len(game_id) == SOLO_ID_LENGTH
    if unmarked or given.get("friend", Field(False)).value is True:
        return "friend"
    if table.get("branch"):
        return "file" if shown is None else "played-on"
    return "daily" if is_day(table.get("day")) else "room" if len(game_id) == SOLO_ID_LENGTH + 2 else "casual"
