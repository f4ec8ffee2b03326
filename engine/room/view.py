"""All that a page may know of a room, as one frozen value.

Two views are equal when nothing on screen need change.
"""

from __future__ import annotations

from typing import Literal, NamedTuple, TypeAlias

from engine.game import Answer, Entry, Game, Question, Setup
from engine.room.asking import Unsealed
from engine.room.chat import ChatRemark
from engine.room.lobby import Backing, Brought, RoomOptions

Ending: TypeAlias = Literal["", "expired", "elsewhere", "removed", "moved"]  # the last two need not be for good
Health: TypeAlias = Literal[
    "connecting",  # no host is known yet
    "running",
    "host-quiet",  # another will take over in a moment
    "stranded",  # too few are here to go on safely, so `go_on` is worth offering
]


class Person(NamedTuple):
    """Someone in the room, or a bot in a chair."""

    member: str  # empty for a bot
    name: str  # may be empty
    bot: str = ""
    connected: bool = True
    stood_in: bool = False  # a bot answers for this person without waiting


class ShownGame(NamedTuple):
    """What a screen may show of one game. It never holds a line-up before all are revealed."""

    number: int  # from 1
    setup: Setup
    entries: tuple[Entry, ...]
    over: bool
    chairs: tuple[Person, ...]
    my_seats: tuple[int, ...]  # those answered here
    advice: bool  # whether odds and hints are allowed
    backings: tuple[Backing, ...]  # by those with no seat


class BotTask(NamedTuple):
    """A choice that the host's page has a bot make, and hands to `answer_for_bot`."""

    anchor: str
    seat: int
    level: str
    sight: Game


class RoomView(NamedTuple):
    me: str
    ended: Ending
    state: Health
    caught_up: bool  # with a host
    resting: bool  # nobody can come in until `keep_open`
    turned_away: bool  # the room is full
    other_version: str  # "older" or "newer", if someone here has another protocol or other rules
    slow: bool  # the host, or a player whom this tab hosts, is reached by the lane
    cannot_store: bool  # so this tab has no vote, and can't host
    minutes_left: int | None  # until the room expires

    host: str  # whose page keeps the log and plays the bots
    organiser: str  # who sets the options, starts the game and removes people
    chairs: tuple[Person, ...]  # none until the room has been found
    waiting: tuple[Person, ...]  # connected, and in the queue for a seat
    watchers: tuple[Person, ...]  # connected, and neither seated nor a big screen; never me
    screens: tuple[Person, ...]
    removed: tuple[Person, ...]
    away: tuple[Person, ...]  # those for whom the room waits, and whose page is hidden, closed or unheard
    may_go_on: bool  # without them; it risks moves only if the room is stranded
    seat_held_up: bool  # a seat is moving to another device, which gets in only once the room goes on
    deserted: bool  # there are players, and none is connected
    alone: bool
    options: RoomOptions
    brought: tuple[Brought, ...]  # by those who have a chair
    joined: bool  # has chosen to play, watch or be a big screen
    seat: int | None
    wants_seat: bool
    taking_seat: bool  # from another device
    seat_refused: bool  # that token was used, replaced or mistyped
    unsealed: Unsealed  # the seat came with a sealed line-up, which only the old device could open
    is_screen: bool
    screen_showing: tuple[int, int] | None  # the game and the number of its events that no phone may pass

    games: tuple[ShownGame, ...]
    in_lobby: bool  # otherwise the last game is on the table
    may_rematch: bool  # False once the room has held all the games it can
    question: Question | None  # mine, asked after the last of the last game's entries
    chosen: Answer | None  # my answer, while the game still waits
    bot_plays_me: bool  # because I asked
    may_back: tuple[str, ...]  # racers
    waiting_for: tuple[int, ...]  # seats
    seconds_left: tuple[tuple[int, int], ...]  # seat and seconds; full until the animations have had their time
    time_outs: tuple[int, ...]  # the seats, in order, in all the room's games
    bot_due: bool  # `bot_task` has something
    undone: int  # shown moves that gave way to another side's, since this page was loaded
    remarks: tuple[ChatRemark, ...]

    @property
    def game(self) -> ShownGame | None:
        return self.games[-1] if self.games else None

    @property
    def organising(self) -> bool:
        return self.organiser == self.me
