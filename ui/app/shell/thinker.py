"""The page's side of the Web Worker, which does all slow thinking.

The worker can't be interrupted, so it is given one request at a time and the rest wait here, the most urgent first.
Cancelling the task that awaits a result withdraws the request, or drops its reply if it has already been sent.
"""

import asyncio
import json
from collections.abc import Callable
from itertools import count
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from engine.bots import decide
from engine.formats.snapshot import position_to_json
from engine.game import Answer, Field, Game, Position, Setup
from engine.game.questions import read_answer

if TYPE_CHECKING:
    from engine.bots.advice import Hint
    from engine.bots.coaching import Coaching

PostMessage: TypeAlias = Callable[[str], None]

URGENCY = ("answer", "hint", "odds", "chances", "judge", "race-many", "try-track")
ANSWER_SECONDS = 0.95  # leaves steady time to step in within the second
SILENCE_SECONDS = 60.0  # far longer than any start or request, so the worker is taken for dead


class Request(NamedTuple):
    urgency: int
    id: int
    body: dict[str, Any]
    made: float
    reply: "asyncio.Future[Any]"


def start_web_worker(receive: PostMessage) -> PostMessage:
    from js import window
    from pyodide.ffi import create_proxy

    worker = window.magicalAthlete.startWorker()
    worker.addEventListener("message", create_proxy(lambda event: receive(event.data)))
    return lambda text: worker.postMessage(text)


class Thinker:
    """Every method but `answer` gives None when the worker is unavailable."""

    def __init__(self, start: Callable[[PostMessage], PostMessage] = start_web_worker) -> None:
        self.state = "cold"  # then "starting", "ready" or "failed"
        self._start = start
        self._ids = count()
        self._waiting: list[Request] = []
        self._sent: Request | None = None
        self._alarm: asyncio.TimerHandle | None = None

    def warm(self) -> None:
        if self.state == "cold":
            self.state = "starting"
            try:
                self._send = self._start(self._receive)
            except Exception:  # a browser may refuse workers outright, and the game goes on without
                self.state = "failed"
            else:
                self._watch(True)

    async def answer(self, game: Game, player: int, salt: int) -> Answer:
        """The champion's answer within a second, or else steady's."""
        sight = game.sight(player)
        self.warm()
        if self.state == "ready" and len(sight.questions[player].options) > 1:
            asking = self._ask("answer", salt=salt, **_question(sight, player))
            try:
                if (found := await asyncio.wait_for(asking, ANSWER_SECONDS)) is not None:
                    return read_answer(Field(found))
            except TimeoutError:
                pass
        return decide("steady", sight, player, Random(salt))

    async def hint(self, game: Game, player: int) -> "Hint | None":
        from engine.bots.advice import Hint

        if player not in game.questions:
            return None
        found = await self._ask("hint", **_question(game.sight(player), player))
        return (
            None
            if found is None
            else Hint([(read_answer(Field(option)), worth) for option, worth in found[0]], found[1])
        )

    async def coach(self, game: Game, player: int) -> "Coaching | None":
        """Takes a few seconds, a request for each choice and two for each race."""
        from engine.bots import coaching

        judged, swings = [], []
        for then, chosen in coaching.choices(game, player):
            if (found := await self._ask("judge", chosen=chosen, **_question(then.sight(player), player))) is None:
                return None
            judged.append((then, chosen, coaching.Judgement(read_answer(Field(found[0])), *found[1:])))
        for start, end in coaching.races(game):
            before, after = await self.chances(game.setup, start), await self.chances(game.setup, end)
            if before is None or after is None:
                return None
            swings.append(after[player] - before[player])
        return coaching.sum_up(player, judged, swings)

    async def odds(self, setup: Setup, position: Position) -> dict[str, tuple[float, float]] | None:
        """Each racer's chance of first and of second place."""
        found = await self._ask("odds", **_table(setup, position))
        return None if found is None else {racer: (first, second) for racer, (first, second) in found.items()}

    async def chances(self, setup: Setup, position: Position) -> list[float] | None:
        """Each player's chance of winning the game."""
        found: list[float] | None = await self._ask("chances", **_table(setup, position))
        return found

    async def race_many(
        self, track: str, racers: list[str], team_size: int, races: int, seed: int, edition: str = "2025"
    ) -> dict[str, dict[str, int]] | None:
        """Each racer's `first`, `second` and `points`, as sums over the races. Give each chunk its own seed."""
        found: dict[str, dict[str, int]] | None = await self._ask(
            "race-many", track=track, racers=racers, team_size=team_size, races=races, seed=seed, edition=edition
        )
        return found

    async def try_track(self, track: str, races: int, seed: int, edition: str = "2025") -> dict[str, Any] | None:
        """One chunk for `engine.bots.tracks.verdict`. Give each chunk its own seed."""
        found: dict[str, Any] | None = await self._ask(
            "try-track", track=track, races=races, seed=seed, edition=edition
        )
        return found

    async def _ask(self, job: str, **details: Any) -> Any:
        self.warm()
        if self.state == "failed":
            return None
        loop = asyncio.get_event_loop()
        reply = loop.create_future()
        self._waiting.append(Request(URGENCY.index(job), next(self._ids), {"job": job, **details}, loop.time(), reply))
        self._send_next()
        return await reply

    def _send_next(self) -> None:
        self._waiting = sorted(request for request in self._waiting if not request.reply.done())
        if self.state == "ready" and self._sent is None:
            self._watch(bool(self._waiting))
            if self._waiting:
                self._sent = self._waiting.pop(0)
                waited = asyncio.get_event_loop().time() - self._sent.made
                self._send(json.dumps({"id": self._sent.id, "waited": waited, **self._sent.body}))

    def _receive(self, text: str) -> None:
        message = json.loads(text)
        if "failed" in message:
            self._fail()
            return
        self.state = "ready"  # even after a long silence, as when a phone wakes
        if self._sent and message.get("id") == self._sent.id:
            if not self._sent.reply.done():
                self._sent.reply.set_result(message.get("result"))
            self._sent = None
        self._send_next()

    def _watch(self, expecting: bool) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm = asyncio.get_event_loop().call_later(SILENCE_SECONDS, self._fail) if expecting else None

    def _fail(self) -> None:
        self.state = "failed"
        self._watch(False)
        for request in (*self._waiting, self._sent):
            if request and not request.reply.done():
                request.reply.set_result(None)
        self._waiting, self._sent = [], None


def _table(setup: Setup, position: Position) -> dict[str, Any]:
    return {"setup": setup.to_json(), "position": position_to_json(position)}


def _question(sight: Game, player: int) -> dict[str, Any]:
    entries = [entry.to_json() for entry in sight.entries]
    return {"player": player, "entries": entries, **_table(sight.setup, sight.position)}
