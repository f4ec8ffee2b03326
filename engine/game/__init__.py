"""A whole game: the draft, line-ups and scores; questions and pausing; views."""

from engine.errors import Invalid, Refused
from engine.game.game import Game, Mark
from engine.game.position import Position
from engine.game.questions import Answer, Chance, Entry, Question
from engine.game.setup import Fixture, Seat, Setup
from engine.game.view import View
from engine.reading import Field

__all__ = [
    "Answer",
    "Chance",
    "Entry",
    "Field",
    "Fixture",
    "Game",
    "Invalid",
    "Mark",
    "Position",
    "Question",
    "Refused",
    "Seat",
    "Setup",
    "View",
]
