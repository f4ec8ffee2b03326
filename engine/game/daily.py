"""The daily game. A day's deal must never change, so it names its own racers and rules, and uses no `random`."""

from engine.editions import FIRST_CAST
from engine.game.luck import SeatLuck
from engine.game.setup import Seat, Setup
from engine.race import POWERS

RIVALS, RACES, RULES = 3, 2, 2


def daily(date: str, name: str = "") -> tuple[Setup, SeatLuck]:
    """The table and the luck for a date such as 2027-01-31. The person has seat 0."""
    luck = SeatLuck(f"daily {date}")
    tracks = tuple(("mild", "wild")[luck.number("track", race) % 2] for race in range(4))
    later = tuple(racer for racer in POWERS if racer not in FIRST_CAST)
    return Setup((Seat(name), *[Seat(bot="steady")] * RIVALS), RACES, tracks, left_out=later, rules=RULES), luck
