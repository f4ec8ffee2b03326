"""Times the page's requests to its worker. `benchmark thinking` runs this file in the browser."""

import asyncio
import time
from collections import defaultdict
from collections.abc import Awaitable
from random import Random
from typing import TypeVar

from engine import Game, Seat, Setup
from ui.app.shell.start import start_worker
from ui.app.worker.client import Worker

T = TypeVar("T")

HEARTBEAT = 0.01


async def think_through(games: int) -> dict[str, list[float]]:
    """Seconds by kind of request. Seat 0 is champion, and the games have 2, 4, 6, 2... seats."""
    worker, rng = Worker(start_worker), Random(0)
    times: dict[str, list[float]] = defaultdict(list)

    async def timed(name: str, request: Awaitable[T]) -> T:
        began = time.perf_counter()
        task = asyncio.ensure_future(request)
        longest, last = 0.0, began
        while not task.done():  # a timer that comes late shows how long the page could do nothing else
            await asyncio.wait([task], timeout=HEARTBEAT)
            longest, last = max(longest, time.perf_counter() - last), time.perf_counter()
        times["Longest pause of the page in each"].append(longest)
        times[name].append(time.perf_counter() - began)
        return task.result()

    first = Game(Setup((Seat(),) * 2))
    await timed("Starting the worker", worker.chances(first.setup, first.position))
    for number in range(games):
        game = Game(Setup((Seat(),) * (2 + number % 3 * 2)))
        while not game.over:
            if game.chance:
                game.enter(None, rng.choice(game.chance.options))
                continue
            player, question = next(iter(game.questions.items()))
            if player == 0 and len(question.options) > 1:
                await timed("A hint", worker.hint(game, player))
                await timed("Chances of winning", worker.chances(game.setup, game.position))
                if game.position.race:
                    await timed("Odds", worker.odds(game.setup, game.position))
                game.enter(player, await timed("Champion's choice", worker.answer(game, player, rng.getrandbits(32))))
            else:
                game.enter(player, rng.choice(question.options))
    return times
