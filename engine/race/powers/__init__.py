"""The 36 powers, grouped by when they act."""

from engine.race.power import Power
from engine.race.powers import actions, borrowers, main_move, rolls, start_of_turn, triggers

_MODULES = {module.__name__ for module in (actions, borrowers, main_move, rolls, start_of_turn, triggers)}
_CLASSES = [cls for cls in Power.__subclasses__() if cls.__module__ in _MODULES]

POWERS = borrowers.POWERS
POWERS.update({cls.id: cls() for cls in sorted(_CLASSES, key=lambda cls: cls.id)})
