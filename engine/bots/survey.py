"""The races behind the ratings."""

from collections import Counter
from random import Random
from typing import Any

from engine.bots.batch import CARDS, results, run_race
from engine.bots.ratings import TABLE_SIZES
from engine.race import TRACKS

TABLES = [(track, players) for track in TRACKS for players in TABLE_SIZES]
COLUMNS = ("races", "first", "second", "points", "squared points")


def survey(track: str, players: int, races: int, seed: str) -> Counter[tuple[str, ...]]:
    """Counts that can be added to those of other surveys."""
    rng, team_size = Random(seed), 2 if players == 2 else 1
    counts: Counter[tuple[str, ...]] = Counter()
    for _ in range(races):
        cards = rng.sample(CARDS, players * team_size)
        for racer, first, second, points in results(run_race(track, cards, team_size, 0, rng)):
            for column, count in zip(COLUMNS, (1, first, second, points, points * points), strict=True):
                counts[racer, track, str(players), column] += count
            for rival in cards if team_size == 1 else ():
                counts[racer, rival, "races"] += 1
                counts[racer, rival, "first"] += first
    return counts


def ratings_from(counts: Counter[tuple[str, ...]], races: int, seed: int) -> dict[str, Any]:
    racers: dict[str, Any] = {}
    for racer in CARDS:
        racers[racer] = {
            track: {str(size): [counts[racer, track, str(size), column] for column in COLUMNS] for size in TABLE_SIZES}
            for track in TRACKS
        }
        racers[racer]["rivals"] = {
            rival: [counts[racer, rival, "races"], counts[racer, rival, "first"]]
            for rival in CARDS
            if rival != racer and counts[racer, rival, "races"]
        }
    return {"races": races, "seed": seed, "columns": COLUMNS, "racers": racers}
