"""Plays many troubled games and adds up what happened in them."""

from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from ui.devtools.rooms.troubled import Failure, TroubledGame


def _play(troubles: Sequence[str], seed: int) -> Counter[str] | str:
    try:
        return TroubledGame(seed, troubles).play().counts
    except Failure as failure:
        return f"Seed {seed}: {failure}"


def play_many(seeds: range, troubles: Sequence[str], jobs: int) -> tuple[Counter[str], list[str]]:
    """The counts, and a line for each game that failed."""
    with ProcessPoolExecutor(jobs) as pool:
        results = list(pool.map(partial(_play, troubles), seeds, chunksize=5))
    counts = sum((result for result in results if isinstance(result, Counter)), Counter[str]())
    return counts, [result for result in results if isinstance(result, str)]
