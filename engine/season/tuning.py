"""Every number and list that decides what a season deals.

A season names its tuning, and is dealt by it for ever. So a released tuning is never edited: to retune, add the next.
"""

from collections.abc import Mapping
from typing import NamedTuple

from engine.editions import FIRST_CAST

DAYS, BOSS_DAYS = 8, (3, 7)  # days count from 0
HARDSHIPS = ("last-away", "best-of-taste", "two-lives", "outright")  # each league after the first adds the next
LEAGUES = len(HARDSHIPS) + 1


class Rival(NamedTuple):
    taste: tuple[str, ...]  # the racers that they enter, their best first
    signature: str  # the racer of our pack that they enter as a boss
    home: str


class Tuning(NamedTuple):
    rules: int
    deck: tuple[str, ...]
    rivals: Mapping[str, Rival]
    bosses: tuple[tuple[str, ...], tuple[str, ...]]  # who can be met on day 4, and on day 8
    venues: tuple[str, ...]
    grades: Mapping[str, tuple[str, ...]]
    draft: tuple[tuple[str, ...], ...]  # for each round, the grades of its three racers
    offers: tuple[tuple[str, int], ...]  # each kind and its size
    golden_offers: tuple[tuple[str, int], ...]  # after a win
    signs: Mapping[str, str]  # by kind of offer, those that it may bring, spelled as in a track's id
    barred: Mapping[str, tuple[str, ...]]  # by hardship, the offers that would undo it
    prizes: tuple[tuple[int, int], ...]
    lives: int = 3
    rest: int = 2  # days
    sight: int = 2  # days whose entrants are known
    stalls: int = 6  # racers in a full stable
    cheers: int = 14  # points for which a fan club gives a life
    keen: tuple[int, ...] = (7, 5, 4, 4, 3, 3, 2, 3)  # by day, how many of the best of a taste are entered
    keenest: int = 2  # the same, under "best-of-taste"


def _racers(names: str) -> tuple[str, ...]:
    return tuple(names.split())


FIRST = Tuning(
    rules=3,
    deck=tuple(FIRST_CAST),
    rivals={
        "tuk": Rival(_racers("legs rocket-scientist hare leaptoad coach blimp"), "my-early-bird", "sugar"),
        "pip": Rival(_racers("heckler suckerfish lackey inchworm third-wheel lovable-loser"), "my-diva", "bog"),
        "mungo": Rival(_racers("mouth gunk baba-yaga duelist centaur huge-baby"), "my-cactus", "sea"),
        "zazz": Rival(
            _racers("rocket-scientist magician dicemonger genius duelist alchemist"), "my-high-roller", "space"
        ),
        "bix": Rival(_racers("flip-flop hypnotist twin egg copycat mastermind"), "my-vampire", "haunt"),
        "odo": Rival(_racers("skipper stickler gunk baba-yaga banana inchworm"), "my-grim-reaper", "clock"),
        "fizz": Rival(_racers("romantic party-animal cheerleader coach third-wheel huge-baby"), "my-pogo-stick", "ice"),
        "wumble": Rival(_racers("scoocher egg leaptoad blimp banana lovable-loser sisyphus"), "my-snowball", "peak"),
    },
    bosses=(("tuk", "pip", "zazz", "fizz"), ("mungo", "bix", "odo", "wumble")),
    venues=("mild", "wild", "sugar", "bog", "space", "ice", "clock", "farm", "dunes", "peak", "sea", "haunt"),
    grades={
        "star": _racers("romantic scoocher flip-flop legs heckler hypnotist suckerfish party-animal rocket-scientist"),
        "good": _racers(
            "cheerleader skipper twin egg magician hare dicemonger mouth copycat stickler mastermind gunk genius"
        ),
        "odd": _racers(
            "lackey baba-yaga leaptoad duelist coach blimp banana alchemist inchworm third-wheel huge-baby centaur"
            " lovable-loser sisyphus"
        ),
    },
    draft=(
        ("star", "star", "good"),
        ("good", "good", "odd"),
        ("odd",) * 3,
        ("good", "odd", "odd"),
        ("good", "odd", "odd"),
    ),
    offers=(
        *(("recruit", 1), ("trade", 1), ("wake", 1), ("life", 1), ("first", 3), ("scratch", 1), ("move", 1)),
        *(("boost", 1), ("trap", 1), ("clear", 2), ("wager", 1), ("fan-club", 1), ("groundskeeper", 1), ("agent", 1)),
        ("sponsor", 1),
    ),
    golden_offers=(
        *(("recruit", 2), ("poach", 1), ("wake", 2), ("life", 1), ("first", 8), ("boost", 2), ("trap", 2)),
        *(("masseur", 1), ("encore", 1), ("bronze", 1), ("scratch", 2), ("sponsor", 1)),
    ),
    signs={"boost": "345", "trap": "xcde", "clear": "."},
    barred={"last-away": ("first",), "two-lives": ("life", "fan-club")},
    prizes=((3, 1), (3, 1), (4, 2), (5, 3), (4, 2), (4, 2), (5, 3), (8, 4)),
)
TUNINGS = {1: FIRST}
TUNING = max(TUNINGS)
