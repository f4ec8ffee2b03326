"""Plays a position in a line or two, so that a test reads as a story."""

import json
from pathlib import Path

from engine import Field, Scenario

FOLDER = Path(__file__).parents[1] / "cases"
CASE_FILES = [FOLDER / f"{name}.json" for name in ("rulings", "races", "editions")]


def cases(*names):
    return [case for name in names for case in json.loads((FOLDER / f"{name}.json").read_bytes())]


CASES = cases("rulings", "races", "editions")
INVENTED_CASES = cases("inventions")
ALL_CASES = CASES + INVENTED_CASES + cases("long-turns")


class Story:
    """`Story("hare 3, banana 5 tripped", dice=[4])` puts racers on those spaces, clockwise, and plays one turn."""

    def __init__(self, board, dice=(), answers=None, **more):
        racers = [
            {"racer": racer, "at": int(at), "tripped": bool(tripped)}
            for racer, at, *tripped in map(str.split, board.split(","))
        ]
        outcome = Scenario.read(Field({"racers": racers, "dice": dice, "answers": answers, **more})).play()
        self.events = outcome.events
        vars(self).update(outcome.result)

    def told(self, kind, *fields):
        """Each event of one kind, as (racer, why, by) or as the fields named."""
        fields = fields or ("racer", "why", "by")
        return [tuple(getattr(event, field) for field in fields) for event in self.events if event.kind == kind]

    @property
    def moves(self):
        return self.told("move", "racer", "why", "end")
