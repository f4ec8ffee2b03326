"""Who sits where, and what the host has chosen to play."""

from __future__ import annotations

from typing import NamedTuple

from engine.game import Field, Seat, Setup
from engine.game.setup import BOT_LEVELS, MAX_PLAYERS, MAX_RACES, NAME_LENGTH, SCHEDULE, tidy_text
from engine.room.letters import Denied, unpack, word

STAND_IN = "steady"  # the bot that chooses for a person who doesn't


class Chair(NamedTuple):
    name: str
    bot: str = ""
    member: str = ""  # a chair has a bot or a member, never both


class Options(NamedTuple):
    races: int = MAX_RACES
    tracks: tuple[str, ...] = SCHEDULE
    pairs: bool = False  # only counts when three play
    fixed_order: bool = False
    left_out: tuple[str, ...] = ()
    advice: bool = False  # whether odds and hints are allowed


class Lobby(NamedTuple):
    chairs: tuple[Chair, ...] = ()
    options: Options = Options()

    @property
    def members(self) -> list[str]:
        return [chair.member for chair in self.chairs if chair.member]

    def seat_of(self, member: str) -> int | None:
        return next((seat for seat, chair in enumerate(self.chairs) if member and chair.member == member), None)

    def setup(self) -> Setup:
        """Raises `Invalid`, with the reason, if this table can't play."""
        races, tracks, pairs, fixed_order, left_out, _ = self.options
        seats = tuple(Seat(chair.name, chair.bot) for chair in self.chairs)
        return Setup(seats, races, tracks, pairs and len(seats) == 3, fixed_order, left_out)

    def with_chair(self, seat: int, chair: Chair | None) -> Lobby:
        return self._replace(chairs=(*self.chairs[:seat], *([chair] if chair else []), *self.chairs[seat + 1 :]))

    def seating(self, member: str, name: str) -> Lobby:
        """With this person in their own chair, else a new one, else the last bot's. Unchanged if there is none."""
        seat = self.seat_of(member)
        if seat is None and len(self.chairs) < MAX_PLAYERS:
            seat = len(self.chairs)
        if seat is None:
            seat = max((seat for seat, chair in enumerate(self.chairs) if chair.bot), default=None)
        if seat is None:
            return self
        taken = [chair.name for other, chair in enumerate(self.chairs) if other != seat]
        name = tidy_text(name, NAME_LENGTH)
        numbered = (f"{name[: NAME_LENGTH - 2]} {number}" for number in range(2, MAX_PLAYERS + 2))
        free = next(offer for offer in (name, *numbered) if not name or offer not in taken)
        return self.with_chair(seat, Chair(free, "", member))

    @classmethod
    def read(cls, field: Field) -> Lobby:
        given, options = field.items(2, 2)
        chairs = []
        for chair in given.items(0, MAX_PLAYERS):
            name, bot, member = unpack(chair, Field.text, word, word)
            if bot not in (("",) if member else BOT_LEVELS):
                raise Denied("a-chair-needs-a-person-or-a-bot")
            chairs.append(Chair(tidy_text(name, NAME_LENGTH), bot, member))
        races, tracks, pairs, fixed_order, left_out, advice = options.items(6, 6)
        course = tuple(track.track() for track in tracks.items(MAX_RACES, MAX_RACES))
        rest = (pairs.truth(), fixed_order.truth(), tuple(left_out.racers()), advice.truth())
        lobby = cls(tuple(chairs), Options(races.number(1, MAX_RACES), course, *rest))
        if len(set(lobby.members)) < len(lobby.members):
            raise Denied("someone-sits-twice")
        return lobby
