"""Who is in a room and what they have chosen to play, as one value. `requests` says how people change it.

1. A member has at most one chair, and no two chairs share a name.
2. Chairs change only between games, so a seat's number holds for a whole game.
"""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, NamedTuple

from engine.editions import RULES
from engine.game import Seat, Setup
from engine.game.options import Options
from engine.game.setup import MAX_PLAYERS, NAME_LENGTH, tidy_text
from engine.inventions import Invention
from engine.room.limits import CHOICE, TIMERS
from engine.room.wire import Denied, Field, count

LISTED = ("races", "tracks", "pairs", "fixed_order", "left_out", "advice", "timer", "edition")  # by protocol 2
STAND_IN = "steady"  # the bot that chooses for a person who doesn't


class Chair(NamedTuple):
    name: str
    bot: str = ""
    member: str = ""  # a chair has a bot or a member, never both


@dataclass(frozen=True)
class RoomOptions(Options):
    advice: bool = False  # whether odds and hints are allowed
    timer: int = CHOICE  # one of `limits.TIMERS`

    @classmethod
    def read(cls, field: Field) -> RoomOptions:
        given = field.value
        if not isinstance(given, dict):
            given = dict(zip(LISTED, (item.value for item in field.items(8, 8)), strict=True))
        shared = Options.read(Field({key: value for key, value in given.items() if key not in ("advice", "timer")}))
        if (timer := count(Field(given.get("timer")))) not in TIMERS:
            raise Denied("no-such-timer")
        return cls(**vars(shared), advice=Field(given.get("advice")).truth(), timer=timer)

    def to_json(self) -> dict[str, Any]:
        return super().to_json() | {"advice": self.advice, "timer": self.timer}


class Brought(NamedTuple):
    """An invented racer that someone wants in the draft."""

    member: str
    invention: Invention
    declined: bool = False  # by the organiser


class Removed(NamedTuple):
    name: str
    member: str
    seated: bool  # or waiting to be


class Backing(NamedTuple):
    race: int  # from 1
    member: str
    name: str
    racer: str


@dataclass(frozen=True)
class Lobby:
    chairs: tuple[Chair, ...] = ()
    options: RoomOptions = field(default_factory=RoomOptions)
    epoch: int = 0  # rises with every start and every rematch
    waiting: tuple[Chair, ...] = ()  # for a seat, in order
    screens: tuple[str, ...] = ()
    removed: tuple[Removed, ...] = ()
    moved: frozenset[str] = frozenset()  # have passed their seat to another device
    gone: frozenset[str] = frozenset()  # have left, or have been unheard for long
    handed_over: frozenset[str] = frozenset()  # have asked a bot to play for them
    brought: tuple[Brought, ...] = ()  # at most one for each person
    refused: frozenset[Invention] = frozenset()  # turned down, and so again if they are brought back
    backings: tuple[Backing, ...] = ()  # in this game
    offers: dict[str, str] = field(default_factory=dict)  # by owner: the hash of the token that moves their seat
    claims: dict[str, str] = field(default_factory=dict)  # by claimant, in order: the hash of a token and themselves
    asked: dict[str, int] = field(default_factory=dict)  # the number of each member's last request

    @property
    def in_game(self) -> bool:
        return self.epoch % 2 == 1

    @property
    def games(self) -> int:
        return (self.epoch + 1) // 2

    @cached_property
    def barred(self) -> frozenset[str]:
        return frozenset(one.member for one in self.removed)

    @cached_property
    def members(self) -> tuple[str, ...]:
        """The people who play. Someone removed keeps their chair until the game ends, so that it can be undone."""
        return tuple(chair.member for chair in self.chairs if chair.member and chair.member not in self.barred)

    @cached_property
    def may_host(self) -> frozenset[str]:
        return frozenset((*self.members, *self.screens))

    @cached_property
    def stood_in(self) -> frozenset[str]:
        return self.gone | self.handed_over | self.barred

    @cached_property
    def organiser(self) -> str:
        return next((member for member in self.members if member not in self.gone), "")

    def seat_of(self, member: str) -> int | None:
        return [chair.member for chair in self.chairs].index(member) if member in self.members else None

    def setup(self, rules: int = RULES) -> Setup:
        """Raises `Invalid`, with the reason, if this table can't play."""
        setup = self.options.setup([Seat(chair.name, chair.bot) for chair in self.chairs], rules)
        cast, featured = setup.cast, list(setup.featured)
        for member, invention, declined in self.brought:
            if member in self.members and not declined:
                ids = (invention.id, *(f"{invention.id[:40]}-{number}" for number in range(2, len(cast) + 3)))
                own = next(one for key in ids if cast.get(key) in (None, one := invention._replace(id=key)))
                cast, featured = cast.plus(own), [*featured, own.id]
        return replace(setup, cast=cast, featured=tuple(dict.fromkeys(featured))) if featured else setup

    def with_chair(self, seat: int, chair: Chair | None) -> Lobby:
        return replace(self, chairs=(*self.chairs[:seat], *([chair] if chair else []), *self.chairs[seat + 1 :]))

    def without(self, member: str) -> Lobby:
        """Out of the queue, off the big screen and, between games, out of their chair."""
        return replace(
            self,
            chairs=tuple(chair for chair in self.chairs if self.in_game or chair.member != member),
            waiting=tuple(chair for chair in self.waiting if chair.member != member),
            screens=tuple(screen for screen in self.screens if screen != member),
        )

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

    def settled(self) -> Lobby:
        """Between games, those who wait and are here take what seats there are."""
        lobby = self
        for name, _, member in () if self.in_game else self.waiting:
            if member not in self.gone:
                lobby = lobby.seating(member, name)
        return replace(lobby, waiting=tuple(chair for chair in self.waiting if chair.member not in lobby.members))
