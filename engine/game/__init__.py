"""A whole game: the draft, line-ups and scores; questions and pausing; views, records and scenarios."""

from engine.game.game import Game, Mark
from engine.game.position import Position
from engine.game.questions import Answer, Chance, Entry, Question, Refused
from engine.game.reading import Field, Invalid, parse_json
from engine.game.record import TooNew, dumps, loads
from engine.game.scenario import Scenario
from engine.game.setup import Seat, Setup
from engine.game.view import View

__all__ = [
    "Answer",
    "Chance",
    "Entry",
    "Field",
    "Game",
    "Invalid",
    "Mark",
    "Position",
    "Question",
    "Refused",
    "Scenario",
    "Seat",
    "Setup",
    "TooNew",
    "View",
    "dumps",
    "loads",
    "parse_json",
]
