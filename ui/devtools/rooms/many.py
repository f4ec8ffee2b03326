"""Plays many troubled games and adds up what happened in them."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from ui.cli.jobs import run_parts
from ui.devtools.rooms.troubled import Failure, TroubledGame


def _play(troubles: Sequence[str], seeds: range, part: int) -> Counter[str] | str:
    seed = seeds[part]
    try:
        return TroubledGame(seed, troubles).play().counts
    except Failure as failure:
        return f"Seed {seed}: {failure}"


def play_many(seeds: range, troubles: Sequence[str], jobs: int) -> tuple[Counter[str], list[str]]:
    """The counts, and a line for each game that failed."""
    results = list(run_parts(partial(_play, troubles, seeds), len(seeds), jobs, "Games"))
    counts = sum((result for result in results if isinstance(result, Counter)), Counter[str]())
    return counts, [result for result in results if isinstance(result, str)]
