"""The page's side of the Web Worker, which does all slow thinking.

The worker can't be interrupted, so it is given one request at a time and the rest wait here, the most urgent first.
Cancelling the task that awaits a result withdraws the request, or drops its reply if it has already been sent.
Its Python takes some 50 MB, so it ends when it has been idle a while, unless a game holds it for a champion.
"""

import asyncio
import json
from collections.abc import AsyncIterator, Callable
from contextlib import suppress
from itertools import count
from random import Random
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from engine.formats.snapshot import position_to_json
from engine.game import Answer, Field, Game, Position, Setup
from engine.game.questions import read_answer

if TYPE_CHECKING:
    from engine.bots.advice import Hint
    from engine.bots.coaching import Coaching

PostMessage: TypeAlias = Callable[[str], None]

URGENCY = ("answer", "hint", "odds", "chances")  # every other job waits for these
ANSWER_SECONDS = 0.95  # leaves steady time to step in within the second
SILENCE_SECONDS = 60.0  # far longer than any start or request, so the worker is taken for dead
IDLE_SECONDS = 30.0
END = "end"  # as in worker.js


class WorkerFailed(Exception):
    """It could not "start", went "silent", or met an "error", which `detail` names."""

    def __init__(self, cause: str, detail: str = "") -> None:
        self.cause, self.detail = cause, detail


class Request(NamedTuple):
    urgency: int
    id: int
    body: dict[str, Any]
    made: float
    reply: "asyncio.Future[Any]"


class Worker:
    """A game goes on without it, so `answer`, `hint` and `odds` never fail. The rest raise `WorkerFailed`."""

    def __init__(self, start: Callable[[PostMessage], PostMessage]) -> None:
        self.state = "cold"  # then "starting", "ready" or "failed"
        self._start = start
        self._held = False
        self._ids = count()
        self._failure = ("start", "")
        self._waiting: list[Request] = []
        self._sent: Request | None = None
        self._alarm: asyncio.TimerHandle | None = None

    def hold(self) -> None:
        """Starts it and keeps it, since a champion has no time to wait for a start."""
        self._held = True
        self._warm()
        self._send_next()

    def release(self, at_once: bool = False) -> None:
        if self._held:
            self._held = False
            self._send_next(0 if at_once else IDLE_SECONDS)

    def _warm(self) -> None:
        if self.state == "cold":
            self.state = "starting"
            try:
                self._send = self._start(self._receive)
            except Exception as error:  # a browser may refuse workers outright, and the game goes on without
                self._fail("start", str(error))
            else:
                self._watch(True)

    async def answer(self, game: Game, player: int, salt: int) -> Answer:
        """The champion's answer within a second, or else steady's."""
        from engine.bots import decide

        sight = game.sight(player)
        self.hold()
        if self.state == "ready" and len(sight.questions[player].options) > 1:
            asking = self.ask("answer", salt=salt, **_question(sight, player))
            with suppress(TimeoutError, WorkerFailed):
                return read_answer(Field(await asyncio.wait_for(asking, ANSWER_SECONDS)))
        return decide("steady", sight, player, Random(salt))

    async def hint(self, game: Game, player: int) -> "Hint | None":
        from engine.bots.advice import Hint

        if player in game.questions:
            with suppress(WorkerFailed):
                worths, reason = await self.ask("hint", **_question(game.sight(player), player))
                return Hint([(read_answer(Field(option)), worth) for option, worth in worths], reason)
        return None

    async def odds(self, setup: Setup, position: Position) -> dict[str, tuple[float, float]] | None:
        """Each racer's chance of first and of second place."""
        with suppress(WorkerFailed):
            found = await self.ask("odds", **_table(setup, position))
            return {racer: (first, second) for racer, (first, second) in found.items()}
        return None

    async def chances(self, setup: Setup, position: Position) -> list[float]:
        """Each player's chance of winning the game."""
        return list(await self.ask("chances", **_table(setup, position)))

    async def coach(self, game: Game, player: int, report: Callable[[float], None] = lambda _: None) -> "Coaching":
        """Takes a few seconds, and reports the share that is done."""
        from engine.bots import coaching

        judged, swings = [], []
        for then, chosen in coaching.choices(game, player):
            other, *figures = await self.ask("judge", chosen=chosen, **_question(then.sight(player), player))
            judged.append((then, chosen, coaching.Judgement(read_answer(Field(other)), *figures)))
            report(len(then.entries) / len(game.entries))
        for race in coaching.races(game):
            before, after = [await self.chances(game.setup, position) for position in race]
            swings.append(after[player] - before[player])
        return coaching.sum_up(player, judged, swings)

    async def races(self, job: str, races: int, seed: int, **details: Any) -> AsyncIterator[list[Any]]:
        """Each race's result, as many at a time as the worker runs in a moment. Their seeds count up from `seed`."""
        while races:
            found = await self.ask(job, races=races, seed=seed, **details)
            races, seed = races - len(found), seed + len(found)
            yield found

    async def ask(self, job: str, **details: Any) -> Any:
        """One of `jobs.JOBS`, with JSON in and out."""
        self._warm()
        if self.state == "failed":
            raise WorkerFailed(*self._failure)
        loop = asyncio.get_event_loop()
        reply, urgency = loop.create_future(), (*URGENCY, job).index(job)
        self._waiting.append(Request(urgency, next(self._ids), {"job": job, **details}, loop.time(), reply))
        self._send_next()
        if "error" in (message := await reply):
            raise WorkerFailed(message.get("cause", "error"), message["error"])
        return message["result"]

    def _send_next(self, idle: float = IDLE_SECONDS) -> None:
        self._waiting = sorted(request for request in self._waiting if not request.reply.done())
        if self.state == "ready" and self._sent is None:
            self._watch(bool(self._waiting))
            if self._waiting:
                self._sent = self._waiting.pop(0)
                waited = asyncio.get_event_loop().time() - self._sent.made
                self._send(json.dumps({"id": self._sent.id, "waited": waited, **self._sent.body}))
            elif not self._held:
                self._alarm = asyncio.get_event_loop().call_later(idle, self._end)

    def _end(self) -> None:
        self._send(END)
        self.state = "cold"

    def _receive(self, text: str) -> None:
        message = json.loads(text)
        if "failed" in message:
            self._fail("start" if self.state == "starting" else "error", message["failed"])
            return
        self.state = "ready"  # even after a long silence, as when a phone wakes
        if self._sent and message.get("id") == self._sent.id:
            if not self._sent.reply.done():
                self._sent.reply.set_result(message)
            self._sent = None
        self._send_next()

    def _watch(self, expecting: bool) -> None:
        if self._alarm:
            self._alarm.cancel()
        if expecting:
            cause = "start" if self.state == "starting" else "silent"
            self._alarm = asyncio.get_event_loop().call_later(SILENCE_SECONDS, self._fail, cause, "")

    def _fail(self, cause: str, detail: str) -> None:
        self.state, self._failure = "failed", (cause, detail)
        self._watch(False)
        for request in (*self._waiting, self._sent):
            if request and not request.reply.done():
                request.reply.set_result({"cause": cause, "error": detail})
        self._waiting, self._sent = [], None


def _table(setup: Setup, position: Position) -> dict[str, Any]:
    return {"setup": setup.to_json(), "position": position_to_json(position)}


def _question(sight: Game, player: int) -> dict[str, Any]:
    entries = [entry.to_json() for entry in sight.entries]
    return {"player": player, "entries": entries, **_table(sight.setup, sight.position)}
