"""Plays many games on the fake network and adds up what happened in them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from statistics import median
from typing import NamedTuple

from ui.cli.jobs import run_parts
from ui.devtools.rooms.phones import PhoneGame
from ui.devtools.rooms.players import Failure
from ui.devtools.rooms.troubled import TroubledGame


class TrialGame(NamedTuple):
    counts: Counter[str]
    people: int = 0
    with_lane: bool = False
    waits: Sequence[int] = ()
    fault: str = ""


def troubled(troubles: Sequence[str], seed: int) -> TrialGame:
    return TrialGame(TroubledGame(seed, troubles).play().counts)


def on_phones(seed: int) -> TrialGame:
    game = PhoneGame(seed)
    return TrialGame(game.play(), len(game.people), game.with_lane, game.waits)


def _play(game: Callable[[int], TrialGame], seeds: range, part: int) -> TrialGame:
    try:
        played = game(seeds[part])
    except Failure as failure:
        return TrialGame(Counter(), fault=f"Seed {seeds[part]}: {failure}")
    counts = played.counts
    faults = {
        "unfinished": counts["games"] > counts["finished"],
        "undone": counts["undone"],
        "stalled": counts["stalled"],
    }
    found = ", ".join(name for name, happened in faults.items() if happened)
    return played._replace(fault=found and f"Seed {seeds[part]}: {found}")


def play_many(game: Callable[[int], TrialGame], seeds: range, jobs: int) -> list[TrialGame]:
    return list(run_parts(partial(_play, game, seeds), len(seeds), jobs, "Games"))


def waits_by_table(games: Sequence[TrialGame]) -> Iterator[str]:
    tables = defaultdict(list)
    for game in games:
        tables[game.with_lane, game.people].append(game.waits)
    for (with_lane, people), waits in sorted(tables.items()):
        seconds = [wait for some in waits for wait in some]
        yield (
            f"{people} people{', with the lane' * with_lane}: {sum(map(bool, waits))} of {len(waits)} games offer Go on"
            + (f", for a median of {median(seconds):g} s" if seconds else "")
        )
