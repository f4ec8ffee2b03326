"""Names of players, racers and places, and figures as the language writes them."""

import unicodedata
from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import reduce

from engine.game import Seat, Setup
from engine.game.view import Piece
from engine.race import FINISH, START, Track
from engine.season.tracks import venue_of
from ui.app.words import catalogue
from ui.app.words.catalogue import Phrases, phrase, tr, tr_as, tr_n
from ui.app.words.season.tracks import VENUE_NAMES

BOT_NAMES = ("Tuk", "Pip", "Mungo", "Zazz", "Bix", "Odo", "Fizz", "Wumble")
BOT_LEVELS = Phrases(
    {"random": phrase("Random bot"), "steady": phrase("Steady bot"), "champion": phrase("Champion bot")}
)
TRACK_NAMES = Phrases({"mild": phrase("Mild Mile"), "wild": phrase("Wild Wilds")})
PLACES = Phrases({1: phrase("First"), 2: phrase("Second")})
SPEEDS = Phrases(
    {
        "tap": phrase("Tap by tap"),
        "slow": phrase("Slow"),
        "normal": phrase("Normal"),
        "fast": phrase("Fast"),
        "instant": phrase("Instant"),
    }
)


class _Viewer(Seat):
    """The seat of whoever is looking. It equals the plain seat and is stored as one, so it never leaves this screen."""


def seen_by(setup: Setup, mine: Collection[int]) -> Setup:
    """The table for a screen at which these seats are played. Where there is just one, it is spoken to as "you"."""
    seats = ((_Viewer if list(mine) == [index] else Seat)(*seat) for index, seat in enumerate(setup.seats))
    return replace(setup, seats=tuple(seats))


def you(setup: Setup) -> int | None:
    return next((index for index, seat in enumerate(setup.seats) if isinstance(seat, _Viewer)), None)


def player(setup: Setup, seat: int) -> str:
    """A label. "You" fits in no sentence, so the viewer's seat needs sentences of its own."""
    name, bot = setup.seats[seat]
    return tr("You") if seat == you(setup) and not name else sitter(seat, name, bot)


def sitter(seat: int, name: str, bot: str = "") -> str:
    return isolated(name) or (BOT_NAMES[seat] if bot else tr("Player {number}", number=seat + 1))


def character(setup: Setup, seat: int) -> str:
    """Which of the troupe plays a bot's seat."""
    name = setup.seats[seat].name
    return (name if name in BOT_NAMES else BOT_NAMES[seat]).lower()


def isolated(name: str) -> str:
    """So that a right-to-left name doesn't turn the sentence round it."""
    backward = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name)
    return f"\u2068{name}\u2069" if backward else name


def short(setup: Setup, seat: int, room_for: int = 4) -> str:
    """For a crowded score bar, where every "Player 5" would be cut to the same letters."""
    numbered = not any(setup.seats[seat]) and seat != you(setup)
    return tr("P{number}", number=seat + 1) if numbered and setup.players > room_for else player(setup, seat)


def track(key: str) -> str:
    venue = venue_of(key)
    return VENUE_NAMES[venue] if venue else isolated(Track.of(key).name) or tr("Own track")


def space(number: int) -> str:
    """A label that stands alone."""
    if number == START:
        return tr_as("the first space", "Start")
    return tr_as("the last space", "Finish") if number >= FINISH else tr("Space {number}", number=number)


def spot(number: int) -> str:
    """A space within a sentence, after "to" or "on"."""
    if number == START:
        return tr_as("after to or on", "Start")
    return tr("the Finish") if number >= FINISH else tr("space {number}", number=number)


def state(piece: Piece) -> str:
    """A label for where a racer is, or how its race ended."""
    if len(piece.places) > 1:
        return tr("First and second place")
    if piece.places:
        return tr("First place") if piece.places == [1] else tr("Second place")
    if piece.eliminated:
        return tr_as("of the race", "Out")
    return tr("{space}, tripped", space=space(piece.at)) if piece.tripped else space(piece.at)


def points(n: int) -> str:
    return tr_n("{n} point", "{n} points", n)


def listed(items: Iterable[str]) -> str:
    return catalogue.formats.listed(list(items))


def series(items: Iterable[str]) -> str:
    """Labels with commas between them, and no "and"."""
    return reduce(lambda a, b: tr("{item}, {next}", item=a, next=b) if a and b else a or b, items, "")


def either(items: Iterable[str]) -> str:
    *others, last = items
    return tr("{others} or {last}", others=series(others), last=last) if others else last


def number(value: float, digits: int = 0) -> str:
    return catalogue.formats.number(value, digits)


def percent(share: float) -> str:
    return catalogue.formats.percent(share)


def date(seconds: float, with_time: bool = True) -> str:
    """`seconds` since 1970, shown in the device's time zone."""
    return catalogue.formats.date(seconds, with_time)
