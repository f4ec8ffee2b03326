"""How each racer fares in random line-ups played by the steady bot. `magical-athlete ratings` makes the figures.

The bots go by those of 2025 at every table, so that a seed gives the game that it always gave.
"""

import json
import pkgutil
from functools import cache, lru_cache
from math import sqrt
from typing import Any, NamedTuple

from engine.editions import STANDARD
from engine.game.setup import BOX_SEATS, MAX_PLAYERS, MIN_PLAYERS
from engine.race import TRACKS, Track

PRINTED = tuple(STANDARD.powers)
TABLE_SIZES = range(MIN_PLAYERS, MAX_PLAYERS + 1)  # players; two players race two racers each
PRIZES_RATED = (4, 2)  # those of races 2 and 3
ENOUGH = 14  # points in one race; a rare haul of stars beyond this wins no more games, so planning leaves it out
FAR_AHEAD = 1.5  # times the mean racer's points
CLEAR = 3  # standard errors; with 35 rivals to choose from, 2 would let flukes in
CAUTION = 100  # imagined races in which a rival made no difference, so that a small survey claims little


class Strength(NamedTuple):
    first: float  # share of its races
    second: float
    points: float  # mean, with prizes of 4 and 2
    races: int
    useful: float  # mean points, counting no more than ENOUGH from a race


class Company(NamedTuple):
    rival: str
    first: float  # the racer's share of firsts with this rival in the race
    change: float  # how far that is from its usual share
    races: int


def file_name(printing: str) -> str:
    return "ratings.json" if printing == STANDARD.printing else f"ratings-{printing}.json"


@cache
def _data(printing: str) -> Any:
    return json.loads(pkgutil.get_data("engine.bots", file_name(printing)) or b"")


def _sums(racer: str, track: str, printing: str = STANDARD.printing) -> dict[str, list[int]]:
    """By table size: races, firsts, seconds, points, useful points, their squares. By rival: races, firsts, useful."""
    found: dict[str, list[int]] = _data(printing)["racers"].get(racer, {}).get(rated_as(track), {})
    return found


def rated_as(track: str) -> str:
    """A track of one's own is rated as the nearer of the standard two. Habits and playouts see its real signs."""
    course = Track.of(track)
    return "wild" if course.stars or len(course.special) > len(TRACKS["wild"].special) / 2 else "mild"


def total_races(printing: str = STANDARD.printing) -> int:
    return int(_data(printing)["races"])


@lru_cache(4096)
def strength(racer: str, track: str, players: int, printing: str = STANDARD.printing) -> Strength:
    if not (sums := _sums(racer, track, printing).get(str(players))):  # an unrated racer is taken for ordinary
        share = 1 / (4 if players == 2 else players)
        return Strength(share, share, share * sum(PRIZES_RATED), 0, share * sum(PRIZES_RATED))
    races, first, second, points, useful, _ = sums
    return Strength(first / races, second / races, points / races, races, useful / races)


def far_ahead() -> list[str]:
    """The racers that a fair deck leaves out: on average over the box's tables, far more points than their rivals."""
    tables = [(track, players) for track in TRACKS for players in range(MIN_PLAYERS, BOX_SEATS + 1)]
    points = {racer: sum(strength(racer, *table).useful for table in tables) for racer in PRINTED}
    return [racer for racer in PRINTED if points[racer] > FAR_AHEAD * sum(points.values()) / len(points)]


def best_company(racer: str, count: int = 3, printing: str = STANDARD.printing) -> list[Company]:
    """The rivals with whom it wins most, best first. Only those clear of noise, so there may be fewer than `count`."""
    return [company for company in _telling_company(racer, printing)[:count] if company.change > 0]


def worst_company(racer: str, count: int = 3, printing: str = STANDARD.printing) -> list[Company]:
    """As `best_company`, worst first."""
    return [company for company in _telling_company(racer, printing)[::-1][:count] if company.change < 0]


def _telling_company(racer: str, printing: str) -> list[Company]:
    met = {}
    for rival in PRINTED:
        if rows := [row for track in TRACKS if (row := _sums(racer, track, printing).get(rival))]:
            met[rival] = sum(row[0] for row in rows), sum(row[1] for row in rows)
    usual = sum(first for _, first in met.values()) / max(1, sum(races for races, _ in met.values()))
    found = [Company(rival, first / races, first / races - usual, races) for rival, (races, first) in met.items()]
    clear = [company for company in found if abs(company.change) > CLEAR * sqrt(usual * (1 - usual) / company.races)]
    return sorted(clear, key=lambda company: -company.change)


@lru_cache(16)
def effects(track: str, invented: tuple[str, ...] = ()) -> dict[str, dict[str, float]]:
    """By racer and rival: the points that the racer gains by having that rival in the race."""
    found, racers = {}, PRINTED + invented
    for racer in racers:
        met = {rival: row for rival, row in _sums(racer, track).items() if rival in PRINTED}
        usual = sum(row[2] for row in met.values()) / max(1, sum(row[0] for row in met.values()))
        changes = {rival: (points - usual * races) / (races + CAUTION) for rival, (races, _, points) in met.items()}
        found[racer] = dict.fromkeys(racers, 0.0) | changes
    return found


@cache
def spread(track: str, players: int) -> float:
    """The standard deviation of a racer's points about its own mean, for the middling racer."""
    rows = [row for racer in PRINTED if (row := _sums(racer, track).get(str(players)))]
    variances = sorted(squares / races - (points / races) ** 2 for races, *_, points, squares in rows)
    return sqrt(variances[len(variances) // 2])
