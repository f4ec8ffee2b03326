"""The rules of Magical Athlete, in pure Python. The names here are the stable surface; see `docs/architecture.md`."""

from engine.errors import TooNew
from engine.formats.record import dumps, loads
from engine.formats.scenario import Scenario
from engine.game import Entry, Field, Game, Invalid, Question, Refused, Seat, Setup, View
from engine.race import POWERS, TRACKS, Event

__all__ = [
    "POWERS",
    "TRACKS",
    "Entry",
    "Event",
    "Field",
    "Game",
    "Invalid",
    "Question",
    "Refused",
    "Scenario",
    "Seat",
    "Setup",
    "TooNew",
    "View",
    "dumps",
    "loads",
]
