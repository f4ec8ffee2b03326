"""The daily game on this device.

A day has one try that counts: the first, begun while that date is today, here or further east. Deleting it doesn't give
another. Asking for a day twice continues its game, and never begins a second beside it.
"""

from contextlib import suppress
from dataclasses import replace
from datetime import UTC, date, datetime
from typing import Literal

from engine import Game, Invalid, Seat
from engine.challenge.challenge import Challenge
from engine.challenge.daily import daily, day_number
from engine.formats.links import open_game
from ui.app.saves.career import Career
from ui.app.saves.challenges import Challenges
from ui.app.saves.kinds import Daily
from ui.app.saves.library import FEW, Library, Listing
from ui.app.saves.note import Note
from ui.app.saves.places import Clock, Storage, StorageFailed
from ui.app.saves.plan import KeptPlan
from ui.app.saves.settings import Presets

KEY = "daily-begun"  # the last few days on which a first try was begun
FIRST_DAY = "2020-01-01"
FURTHEST_EAST = 14 * 3600
FirstTry = Literal["to-play", "under-way", "done", "gone"]


class DailyGames:
    def __init__(
        self, storage: Storage, library: Library, plan: KeptPlan, challenges: Challenges, clock: Clock
    ) -> None:
        self._challenges = challenges
        self._storage, self._library, self._plan, self._clock = storage, library, plan, clock

    @property
    def today(self) -> str:
        return date.fromtimestamp(self._clock()).isoformat()

    def has_come(self, day: str) -> bool:
        """Anywhere on Earth, since a friend's link may be a day ahead."""
        latest = datetime.fromtimestamp(self._clock() + FURTHEST_EAST, UTC).date().isoformat()
        return day_number(day) > 0 and day <= latest

    def first_try(self, day: str, listing: Listing, career: Career) -> FirstTry:
        if day in career.days:
            return "done"
        if any(game.to_continue and game.kind.counts_for == day for game in listing.games):
            return "under-way"
        tried = day in self._begun() or (league := self._challenges.get(day)).first or league.mine
        return "gone" if day < self.today or tried else "to-play"

    async def game_for(self, day: str) -> str:
        """The id of the game to play now. Raises `StorageFailed` if a first try was begun that can't be read."""
        listing, career = await self._library.listing(FEW), await self._library.career(FEW)
        state = self.first_try(day, listing, career)
        if state == "gone" and not listing.whole and day in self._begun():
            raise StorageFailed(full=False)
        kind = Daily(day, counts=state in ("to-play", "under-way"))
        tries = [game for game in listing.games if game.to_continue and game.kind.deal == day]
        if tries := [game for game in tries if game.kind.strict or not kind.counts]:
            # A first try from a friend's link is finished before any practice.
            return max(tries, key=lambda game: game.kind.strict).id
        if kind.counts:
            with suppress(StorageFailed):
                self._storage.set(KEY, " ".join([*self._begun()[-2:], day]))
        setup, _ = daily(day)
        named = zip(self._plan.quick(Presets(setup.players)).seats, setup.seats, strict=True)
        setup = replace(setup, seats=tuple(Seat(name, bot) for (name, _), (_, bot) in named))
        game_id = self._library.begin(Game(setup), Note(kind, shown=0), f"daily-{day}" if kind.counts else "")
        self._challenges.begin(day, game_id)
        return game_id

    async def enter_result(self, day: str) -> None:
        """Puts the career's result in that day's league, which a game from an earlier release never joined."""
        if not self._challenges.get(day).mine and (result := (await self._library.career(FEW)).days.get(day)):
            with suppress(Invalid, StorageFailed):
                game = open_game((await self._library.link(result)).removeprefix("replay="))
                self._challenges.enter(Challenge.of(day), game, game.setup.seats[0].name)

    def _begun(self) -> list[str]:
        return (self._storage.get(KEY) or "").split()
