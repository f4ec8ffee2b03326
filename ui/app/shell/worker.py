"""What the Web Worker does with each request from `thinker`. It touches no DOM, so plain Python can run it too."""

import json
import time
from collections.abc import Callable
from random import Random
from typing import Any

from engine.bots import advice, batch, champion, coaching, tracks
from engine.bots.search import Hurry
from engine.editions import EDITIONS, RULES, Edition
from engine.formats.snapshot import read_position
from engine.game import Entry, Field, Game, Mark, Position, Setup
from engine.game.questions import read_answer

Request = dict[str, Any]

SEARCH_SECONDS = 0.75  # a slow device cuts its search short, since a late answer would be thrown away


def handle(text: str) -> str:
    """Every reply carries its request's id, with a `result` or an `error`."""
    request: Request = json.loads(text)
    try:
        reply = {"result": JOBS[request["job"]](request)}
    except Exception as error:  # one bad request must not cost the page its worker
        reply = {"error": f"{type(error).__name__}: {error}"}
    return json.dumps({"id": request.get("id"), **reply})


def _table(request: Request) -> tuple[Setup, Position]:
    setup = Setup.read(Field(request["setup"]))
    return setup, read_position(Field(request["position"]), setup)


def _sight(request: Request) -> Game:
    setup, position = _table(request)
    return Game(setup, [Entry.read(entry) for entry in Field(request["entries"]).items()], Mark(0, 0, position))


def _deadline(waited: float = 0.0) -> Hurry:
    end = time.monotonic() + SEARCH_SECONDS - waited
    return lambda: time.monotonic() > end


def _answer(request: Request) -> Any:
    hurry = _deadline(request["waited"])
    return champion.answer(_sight(request), request["player"], Random(request["salt"]), hurry)


# A fixed seed: the same position always shows the same figures, and nearby positions differ by little noise.
def _hint(request: Request) -> Any:
    return advice.hint(_sight(request), request["player"], Random(0), _deadline())


def _judge(request: Request) -> Any:
    chosen = read_answer(Field(request["chosen"]))
    return coaching.judge(_sight(request), request["player"], chosen, Random(0), _deadline())


def _odds(request: Request) -> Any:
    return advice.odds(*_table(request), Random(0))


def _chances(request: Request) -> Any:
    return advice.chances(*_table(request), Random(0))


def _race_many(request: Request) -> Any:
    track = Field(request["track"]).track()
    return batch.race_many(
        track, request["racers"], request["team_size"], request["races"], request["seed"], _edition(request)
    )


def _try_track(request: Request) -> Any:
    return tracks.try_track(request["track"], request["races"], request["seed"], _edition(request))


def _edition(request: Request) -> Edition:
    return EDITIONS[request["edition"], RULES]


JOBS: dict[str, Callable[[Request], Any]] = {
    "answer": _answer,
    "hint": _hint,
    "judge": _judge,
    "odds": _odds,
    "chances": _chances,
    "race-many": _race_many,
    "try-track": _try_track,
}
