"""The powers of the 2025 printing, grouped by when they act. Writing a class in one of these modules adds a racer."""

from engine.race.power import Power
from engine.race.powers import actions, borrowers, main_move, rolls, start_of_turn, triggers

_MODULES = {module.__name__ for module in (actions, borrowers, main_move, rolls, start_of_turn, triggers)}
_CLASSES = [cls for cls in Power.__subclasses__() if cls.__module__ in _MODULES]

POWERS = {cls.id: cls() for cls in sorted(_CLASSES, key=lambda cls: cls.id)}
