"""The daily game. A day's deal must never change, so it names its own racers and rules, and uses no `random`."""

import re
from typing import NamedTuple

from engine.challenge.frozen import first_pack
from engine.editions import FIRST_CAST
from engine.game.luck import SeatLuck
from engine.game.setup import Seat, Setup
from engine.race import POWERS
from engine.season.tracks import OURS

RACES = 2
FIRST_TWIST = "2027-01-01"  # earlier days keep the deal, the rules and the bots that they were released with
MONTHS = (31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31)
VENUES = ("sugar", "bog", "space", "ice", "clock", "farm", "dunes", "peak", "sea", "haunt")


class Twist(NamedTuple):
    players: int = 4  # two or three race in teams
    tracks: int = 0  # so many races, from the last, are on tracks of ours
    guests: int = 0  # racers from the pack, sure to turn up


WEEK = (  # from Monday
    *(Twist(tracks=1), Twist(players=3), Twist(guests=1), Twist(tracks=2)),
    *(Twist(players=2), Twist(tracks=1, guests=1), Twist(guests=3)),
)


def day_number(date: str) -> int:
    """1 for 2020-01-01, a Wednesday. Less for what is no date from then to 2099."""
    found = re.fullmatch(r"20([2-9][0-9])-(0[1-9]|1[0-2])-([0-3][0-9])", date)
    years, month, day = (int(found[1]) - 20, int(found[2]), int(found[3])) if found else (0, 1, 0)
    lengths = [length + (length == 28 and years % 4 == 0) for length in MONTHS]
    return 365 * years + (years + 3) // 4 + sum(lengths[: month - 1]) + day if 0 < day <= lengths[month - 1] else 0


def twist(date: str) -> Twist:
    return WEEK[(day_number(date) + 1) % 7] if date >= FIRST_TWIST else Twist()


def daily(date: str, name: str = "") -> tuple[Setup, SeatLuck]:
    """The table and the luck for a date such as 2027-01-31. The person has seat 0."""
    luck, (players, ours, guests) = SeatLuck(f"daily {date}"), twist(date)
    tracks = [("mild", "wild")[luck.number("track", race) % 2] for race in range(4)]
    tracks[RACES - ours : RACES] = [OURS[venue].id for venue in sorted(VENUES, key=luck.number)[:ours]]
    cast = first_pack().only(*sorted(first_pack().ids, key=luck.number)[:guests])
    return Setup(
        (Seat(name), *[Seat(bot="steady")] * (players - 1)),
        RACES,
        tuple(tracks),
        pairs=players == 3,
        left_out=tuple(racer for racer in POWERS if racer not in FIRST_CAST),
        rules=3 if date >= FIRST_TWIST else 2,
        cast=cast,
        featured=cast.ids,
    ), luck
