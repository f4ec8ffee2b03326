"""How each racer fares in random line-ups played by the steady bot. `magical-athlete ratings` makes the figures."""

import json
import pkgutil
from functools import cache
from math import sqrt
from typing import Any, NamedTuple

TABLE_SIZES = range(2, 7)  # players; two players race two racers each
CLEAR = 3  # standard errors; with 35 rivals to choose from, 2 would let flukes in


class Strength(NamedTuple):
    first: float  # share of its races
    second: float
    points: float  # mean, with prizes of 4 and 2
    races: int


class Company(NamedTuple):
    rival: str
    first: float  # the racer's share of firsts with this rival in the race
    change: float  # how far that is from its usual share
    races: int


@cache
def _data() -> Any:
    return json.loads(pkgutil.get_data("engine.bots", "ratings.json") or b"")


def total_races() -> int:
    return int(_data()["races"])


@cache
def strength(racer: str, track: str, players: int) -> Strength:
    races, first, second, points = _data()["racers"][racer][track][str(players)][:4]
    return Strength(first / races, second / races, points / races, races)


def best_company(racer: str, count: int = 3) -> list[Company]:
    """The rivals with whom it wins most, best first. Only those clear of noise, so there may be fewer than `count`."""
    return [company for company in _telling_company(racer)[:count] if company.change > 0]


def worst_company(racer: str, count: int = 3) -> list[Company]:
    """As `best_company`, worst first."""
    return [company for company in _telling_company(racer)[::-1][:count] if company.change < 0]


def _telling_company(racer: str) -> list[Company]:
    rivals = _data()["racers"][racer]["rivals"]
    usual = sum(first for _, first in rivals.values()) / sum(races for races, _ in rivals.values())
    found = [Company(rival, first / races, first / races - usual, races) for rival, (races, first) in rivals.items()]
    clear = [company for company in found if abs(company.change) > CLEAR * sqrt(usual * (1 - usual) / company.races)]
    return sorted(clear, key=lambda company: -company.change)
