"""The races behind the ratings."""

import json
from collections.abc import Iterable
from random import Random
from typing import TypeAlias

from engine.bots.batch import results, run_race
from engine.bots.ratings import ENOUGH, PRINTED, TABLE_SIZES
from engine.editions import STANDARD, Edition
from engine.game.setup import BOX_SEATS
from engine.race import TRACKS

# By racer, track, and table size or rival: the sums that `ratings` reads.
Survey: TypeAlias = dict[tuple[str, str, str], list[int]]

TABLES = [(track, players) for track in TRACKS for players in TABLE_SIZES]


def survey(track: str, players: int, races: int, seed: str, edition: Edition = STANDARD) -> Survey:
    rng, team_size, size = Random(seed), 2 if players == 2 else 1, str(players)
    at_table: dict[str, list[tuple[int, ...]]] = {racer: [] for racer in PRINTED}
    with_rival: dict[str, dict[str, list[tuple[int, ...]]]] = {racer: {r: [] for r in PRINTED} for racer in PRINTED}
    for _ in range(races):
        cards = rng.sample(PRINTED, players * team_size)
        for racer, first, second, points in results(run_race(track, cards, team_size, 0, rng, edition)):
            useful = min(points, ENOUGH)
            at_table[racer].append((1, first, second, points, useful, useful * useful))
            for rival in cards if team_size == 1 and players <= BOX_SEATS else ():
                with_rival[racer][rival].append((1, first, useful))
    return {
        (racer, track, key): [sum(column) for column in zip(*rows, strict=True)]
        for racer in PRINTED
        for key, rows in ({size: at_table[racer]} | with_rival[racer]).items()
        if rows and key != racer
    }


def write_ratings(surveys: Iterable[Survey], races: int, seed: int) -> str:
    """The text of `ratings.json`, a racer to a line."""
    racers: dict[str, dict[str, dict[str, list[int]]]] = {racer: {track: {} for track in TRACKS} for racer in PRINTED}
    for found in surveys:
        for (racer, track, key), sums in found.items():
            so_far = racers[racer][track].get(key, [0] * len(sums))
            racers[racer][track][key] = [a + b for a, b in zip(so_far, sums, strict=True)]
    lines = [f'"{racer}":{json.dumps(racers[racer], separators=(",", ":"), sort_keys=True)}' for racer in PRINTED]
    return f'{{"races":{races},"seed":{seed},"racers":{{\n' + ",\n".join(lines) + "\n}}\n"
