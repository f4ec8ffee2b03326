"""One race: the track, the racers, turns, actions and the 36 powers."""

from engine.race.events import Event
from engine.race.power import Power
from engine.race.powers import POWERS
from engine.race.race import Race
from engine.race.racer import Racer
from engine.race.state import Director, Option
from engine.race.track import FINISH, START, TRACKS, Track
from engine.race.turn import begin_race, play_out, play_turn

__all__ = [
    "FINISH",
    "POWERS",
    "START",
    "TRACKS",
    "Director",
    "Event",
    "Option",
    "Power",
    "Race",
    "Racer",
    "Track",
    "begin_race",
    "play_out",
    "play_turn",
]
