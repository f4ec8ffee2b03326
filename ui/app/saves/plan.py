"""A game being set up, and the one that the set-up screen was left with.

A plan refers to kept tracks and racers, and is handed out with them as they are now. One odd value costs only itself.
"""

import json
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from engine import Field, Invalid, Seat, Setup
from engine.game.options import READERS, Options
from engine.game.setup import BOT_LEVELS, MAX_PLAYERS, MIN_PLAYERS, NAME_LENGTH
from engine.reading import plain, tidy_text
from ui.app.saves.places import Storage, StorageFailed, object_in, plain_object, readable
from ui.app.saves.settings import Presets, Settings
from ui.app.words import names
from ui.app.words.errors import explain

KEY = "plan"


@dataclass(frozen=True)
class Plan:
    """It may not be playable yet."""

    seats: tuple[Seat, ...]
    options: Options = field(default_factory=Options)
    spare: tuple[Seat, ...] = ()  # who comes back if the table grows again

    def setup(self) -> Setup:
        return self.options.setup(self.seats)

    def fault(self) -> str:
        try:
            self.setup()
        except Invalid as error:
            return explain(error)
        return ""

    def resized(self, players: int, bot: str = "steady") -> "Plan":
        everyone = self.seats + self.spare + (Seat("", bot),) * MAX_PLAYERS
        return replace(self, seats=everyone[:players], spare=everyone[players:MAX_PLAYERS])

    def with_seat(self, index: int, seat: Seat) -> "Plan":
        return replace(self, seats=(*self.seats[:index], seat, *self.seats[index + 1 :]))

    def with_table(self, seats: Sequence[Seat], options: Options) -> "Plan":
        return replace(self.resized(len(seats)), seats=tuple(seats), options=options)


class KeptPlan:
    """The address's presets and the owner's name each apply once, when new, so edits outlast them."""

    def __init__(self, storage: Storage, settings: Settings, follow: Callable[[Options], Options]) -> None:
        self._storage, self._settings, self._follow = storage, settings, follow
        self._refused = ""  # stands in for storage that is blocked

    def quick(self, presets: Presets) -> Plan:
        """What "Play now" plays: the owner and some bots. A bot whose name the owner has takes the one that is free."""
        me = tidy_text(self._settings.name, NAME_LENGTH)
        bots = (names.BOT_NAMES[0] if plain(name) == plain(me) else "" for name in names.BOT_NAMES[1 : presets.players])
        seats = (Seat(me), *(Seat(name, presets.bots) for name in bots))
        return Plan(seats, Options(presets.races, edition=presets.edition))

    def read(self, presets: Presets) -> Plan:
        given, quick = object_in(self._refused or self._storage.get(KEY)), self.quick(presets)
        kept = readable(given, {"seats": _seats, "spare": lambda spare: _seats(spare, 0), "wishes": plain_object})
        new = {key: wish for key, wish in self._wishes(presets).items() if kept.get("wishes", {}).get(key) != wish}
        chosen = readable(given, READERS) | {key: new[key] for key in READERS if key in new}
        seats, spare = (
            tuple(Seat(name, bot and new.get("bots", bot)) for name, bot in some)
            for some in (kept.get("seats", quick.seats), kept.get("spare", ()))
        )
        plan = Plan(seats, self._follow(replace(quick.options, **chosen)), spare)
        plan = plan.resized(new.get("players", len(seats)), presets.bots)
        return plan.with_seat(0, Seat(new["name"])) if "name" in new and not seats[0].bot else plan

    def write(self, plan: Plan, presets: Presets) -> None:
        content = {"seats": plan.seats, "spare": plan.spare, "wishes": self._wishes(presets)}
        self._refused = json.dumps(content | plan.options.to_json())
        with suppress(StorageFailed):
            self._storage.set(KEY, self._refused)
            self._refused = ""

    def fill_in(self, setup: Setup, presets: Presets) -> None:
        """So that the set-up screen opens on this game's table."""
        self.write(self.read(presets).with_table(setup.seats, Options.of(setup)), presets)

    def _wishes(self, presets: Presets) -> Mapping[str, Any]:
        return presets.given | {"name": tidy_text(self._settings.name, NAME_LENGTH)}


def _seats(given: Field, least: int = MIN_PLAYERS) -> tuple[Seat, ...]:
    pairs = (seat.items(2, 2) for seat in given.items(least, MAX_PLAYERS))
    return tuple(Seat(tidy_text(name.text(), NAME_LENGTH), bot.one_of(("", *BOT_LEVELS), "bot")) for name, bot in pairs)
