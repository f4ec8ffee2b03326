"""Names of players, racers and places, and the small grammar that joins them."""

import unicodedata
from collections.abc import Sequence

from engine.game import Setup
from engine.race import FINISH, START
from ui.app.words.cards import CARDS

YOU = "You"
BOT_NAMES = ("Tuk", "Pip", "Mungo", "Zazz", "Bix", "Odo")
BOT_LEVELS = {"random": "Random bot", "steady": "Steady bot", "champion": "Champion bot"}
TRACK_NAMES = {"mild": "Mild Mile", "wild": "Wild Wilds"}
PLACES = {1: "first", 2: "second"}


def racer(card: str) -> str:
    return CARDS[card].name if card in CARDS else "Someone"


def holder(card: str, power: str) -> str:
    """A racer, with the power it is using if that is not its own."""
    return racer(card) if power == card or power not in CARDS else f"{racer(card)} (as {racer(power)})"


def player(setup: Setup, seat: int) -> str:
    name, bot = setup.seats[seat]
    if name:
        # Isolated, so that a right-to-left name doesn't turn the sentence round it.
        backward = any(unicodedata.bidirectional(letter) in ("R", "AL") for letter in name)
        return f"\u2068{name}\u2069" if backward else name
    if bot:
        return BOT_NAMES[seat]
    return YOU if sum(not other.bot for other in setup.seats) == 1 else f"Player {seat + 1}"


def short(setup: Setup, seat: int) -> str:
    """For a crowded score bar, where every "Player 5" would be cut to the same letters."""
    name = player(setup, seat)
    return f"P{seat + 1}" if setup.players > 4 and name == f"Player {seat + 1}" else name


def does(setup: Setup, seat: int, verb: str) -> str:
    name = player(setup, seat)
    return f"{name} {verb}" if name == YOU else f"{name} {verb}s"


def whose(setup: Setup, seat: int) -> str:
    name = player(setup, seat)
    return "Your" if name == YOU else f"{name}’s"


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def space(number: int) -> str:
    return "Start" if number == START else "the Finish" if number >= FINISH else f"space {number}"


def count(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def percent(share: float) -> str:
    return f"{round(100 * share)}%"
