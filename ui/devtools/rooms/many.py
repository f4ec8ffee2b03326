"""Plays many games on the fake network and adds up what happened in them."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from ui.cli.jobs import run_parts
from ui.devtools.rooms.phones import PhoneGame
from ui.devtools.rooms.players import Failure
from ui.devtools.rooms.troubled import TroubledGame


def troubled(troubles: Sequence[str], seed: int) -> Counter[str]:
    return TroubledGame(seed, troubles).play().counts


def on_phones(seed: int) -> Counter[str]:
    return PhoneGame(seed).play()


def _play(game: Callable[[int], Counter[str]], seeds: range, part: int) -> tuple[Counter[str], str]:
    try:
        counts = game(seeds[part])
    except Failure as failure:
        return Counter(), f"Seed {seeds[part]}: {failure}"
    faults = {
        "unfinished": counts["games"] > counts["finished"],
        "undone": counts["undone"],
        "stalled": counts["stalled"],
    }
    found = ", ".join(name for name, happened in faults.items() if happened)
    return counts, found and f"Seed {seeds[part]}: {found}"


def play_many(game: Callable[[int], Counter[str]], seeds: range, jobs: int) -> tuple[Counter[str], list[str]]:
    """The counts, and a line for each game that failed."""
    results = list(run_parts(partial(_play, game, seeds), len(seeds), jobs, "Games"))
    return sum((counts for counts, _ in results), Counter[str]()), [fault for _, fault in results if fault]
