"""A set-up being edited, and the one that the set-up screen was left with."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from typing import Any

from engine import Field, Invalid, Seat, Setup
from engine.editions import STANDARD
from engine.game.setup import BOT_LEVELS, MAX_PLAYERS, MAX_RACES, MIN_PLAYERS, NAME_LENGTH, SCHEDULE, tidy_text
from ui.app.saves.stores import Storage, StorageFailed, object_in, plain_object, readable
from ui.app.words.errors import explain

KEY = "plan"


def _seats(given: Field, least: int = MIN_PLAYERS) -> list[Seat]:
    pairs = (seat.items(2, 2) for seat in given.items(least, MAX_PLAYERS))
    return [Seat(tidy_text(name.text(), NAME_LENGTH), bot.one_of(("", *BOT_LEVELS), "bot")) for name, bot in pairs]


READERS: dict[str, Callable[[Field], Any]] = {
    "seats": _seats,
    "races": lambda given: given.number(1, MAX_RACES),
    "tracks": lambda given: [track.track() for track in given.items(MAX_RACES, MAX_RACES)],
    "pairs": Field.truth,
    "fixed_order": Field.truth,
    "left_out": Field.racers,
    "edition": Field.edition,
    "spare": lambda given: _seats(given, 0),
}


@dataclass
class Plan:
    """It may not be playable yet."""

    seats: list[Seat]
    races: int = MAX_RACES
    tracks: list[str] = field(default_factory=lambda: list(SCHEDULE))
    pairs: bool = False
    fixed_order: bool = False
    left_out: list[str] = field(default_factory=list)
    edition: str = STANDARD.printing
    spare: list[Seat] = field(default_factory=list)  # who comes back if the table grows again

    @property
    def teams(self) -> bool:
        return len(self.seats) == 2 or (len(self.seats) == 3 and self.pairs)

    def setup(self) -> Setup:
        """Raises `Invalid`. Options that don't apply at this table size are dropped."""
        pairs, fixed_order = self.pairs and len(self.seats) == 3, self.fixed_order and self.teams
        left_out = tuple(sorted(self.left_out))
        return Setup(tuple(self.seats), self.races, tuple(self.tracks), pairs, fixed_order, left_out, self.edition)

    def fault(self) -> str:
        try:
            self.setup()
        except Invalid as error:
            return explain(error)
        return ""

    def resize(self, players: int, bot: str = "steady") -> None:
        everyone = self.seats + self.spare + [Seat("", bot)] * MAX_PLAYERS
        self.seats, self.spare = everyone[:players], everyone[players:MAX_PLAYERS]

    def copy_from(self, setup: Setup, seats: bool = True) -> None:
        if seats:
            self.resize(setup.players)
            self.seats = [Seat(*seat) for seat in setup.seats]
        self.races, self.tracks, self.left_out = setup.races, list(setup.tracks), list(setup.left_out)
        self.pairs, self.edition = setup.pairs, setup.edition
        self.fixed_order = setup.fixed_order and not setup.rulebook.fixed_order


class KeptPlan:
    """`wishes` are the address's presets and the owner's name. Each applies once, when new, so edits outlast them."""

    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self._refused = ""  # stands in for storage that is blocked

    def read(self, default: Plan, wishes: Mapping[str, Any]) -> Plan:
        given = object_in(self._refused or self.storage.get(KEY))
        plan = Plan(**vars(default) | readable(given, READERS))
        before = readable(given, {"wishes": plain_object}).get("wishes", {})
        new = {key: value for key, value in wishes.items() if before.get(key) != value}
        plan.resize(new.get("players", len(plan.seats)), wishes.get("bots", "steady"))
        plan.races, plan.edition = new.get("races", plan.races), new.get("edition", plan.edition)
        for seats in (plan.seats, plan.spare):
            seats[:] = [Seat(name, bot and new.get("bots", bot)) for name, bot in seats]
        if "name" in new and not plan.seats[0].bot:
            plan.seats[0] = Seat(new["name"])
        return plan

    def write(self, plan: Plan, wishes: Mapping[str, Any]) -> None:
        self._refused = json.dumps(asdict(plan) | {"wishes": wishes})
        with suppress(StorageFailed):
            self.storage.set(KEY, self._refused)
            self._refused = ""
