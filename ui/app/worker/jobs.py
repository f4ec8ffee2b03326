"""What the Web Worker does with each request from `client`. It touches no DOM, so plain Python can run it too."""

import json
import time
from collections.abc import Callable
from random import Random
from typing import Any

from engine.bots import advice, batch, champion, coaching, tracks
from engine.bots.search import Hurry
from engine.challenge.par import par_step
from engine.editions import RULES, Edition
from engine.formats.snapshot import read_position
from engine.game import Entry, Field, Game, Mark, Position, Setup
from engine.game.questions import read_answer
from engine.inventions import Cast, rulebook
from engine.inventions.reader import read_invention
from engine.season.deal import Ticket
from engine.season.form import sign_tip
from engine.season.saved import read_season
from engine.workshop import verdict

Request = dict[str, Any]

SEARCH_SECONDS = 0.75  # a slow device cuts its search short, since a late answer would be thrown away
MOMENT_SECONDS = 0.25  # the worker can't be interrupted, so long work comes in pieces of about this length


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
    track, edition = Field(request["track"]).track(), _edition(request)
    return _for_a_moment(request, lambda seed: batch.race_many(track, request["racers"], 1, 1, seed, edition))


def _try_track(request: Request) -> Any:
    return _for_a_moment(request, lambda seed: tracks.try_track(request["track"], 1, seed, _edition(request)))


def _for_a_moment(request: Request, race: Callable[[int], Any]) -> list[Any]:
    """A race may take a thousand times as long on one track as on another, so the clock says how many to run."""
    end, found = time.monotonic() + MOMENT_SECONDS, list[Any]()
    while len(found) < request["races"] and not (found and time.monotonic() > end):
        found.append(race(request["seed"] + len(found)))
    return found


def _verdict(request: Request) -> Any:
    racer = read_invention("my-racer", Field(request["racer"]))
    return verdict.step(racer, request["found"], request["printing"])


def _par(request: Request) -> Any:
    return par_step(request["day"], tuple(request["made"]))


def _sign_tip(request: Request) -> Any:
    season = read_season(Ticket.read(Field(request["ticket"])), Field(request["log"]))
    return sign_tip(season, request["day"], request["racer"])


def _edition(request: Request) -> Edition:
    return rulebook(request["printing"], RULES, Cast.read(Field(request.get("cast", {}))))


JOBS: dict[str, Callable[[Request], Any]] = {
    "answer": _answer,
    "hint": _hint,
    "judge": _judge,
    "odds": _odds,
    "chances": _chances,
    "verdict": _verdict,
    "par": _par,
    "sign-tip": _sign_tip,
    "race-many": _race_many,
    "try-track": _try_track,
}
