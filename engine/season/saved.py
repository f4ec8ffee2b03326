"""A season's log as JSON, and its link. The ticket names the tuning, so both mean the same after any retune."""

from typing import Any

from engine.errors import Invalid
from engine.formats.links import pack, unpack
from engine.race import FINISH
from engine.reading import Field
from engine.season.deal import Ticket
from engine.season.rules import replay
from engine.season.state import Finish, Move, Season
from engine.season.tuning import DAYS

MAX_STEPS, MAX_POINTS = 200, 100_000  # a season has about 40 steps


def log_to_json(season: Season) -> list[Any]:
    return [[list(step.places), step.points] if isinstance(step, Finish) else list(step) for step in season.log]


def read_season(ticket: Ticket, log: Field) -> Season:
    return replay(ticket, map(_read_step, log.items(0, MAX_STEPS)))


def _read_step(field: Field) -> Move | Finish:
    if len(parts := field.items(2, 4)) == 2:
        return Finish(tuple(place.number(1, 4) for place in parts[0].items(4, 4)), parts[1].number(0, MAX_POINTS))
    kind, what, day, space = field.items(4, 4)
    return Move(kind.text(20), what.text(50), day.number(0, DAYS - 1), space.number(0, FINISH))


def season_link(ticket: Ticket) -> str:
    """A fragment."""
    return "season=" + pack({"season": list(ticket)})


def open_ticket(data: str) -> Ticket:
    """Raises `Invalid`, or its subclass `TooNew`, with the cause."""
    written = unpack(data)
    if not isinstance(written, dict) or "season" not in written:
        raise Invalid("It does not hold a season.")
    return Ticket.read(Field(written["season"]))
