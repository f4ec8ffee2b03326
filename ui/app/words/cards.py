"""Every racer's description, by id."""

from ui.app.words.racers import actions, borrowers, main_move, rolls, start_of_turn, triggers
from ui.app.words.racers.card import Card

_GROUPS = (actions, borrowers, main_move, rolls, start_of_turn, triggers)
CARDS: dict[str, Card] = dict(sorted(entry for group in _GROUPS for entry in group.CARDS.items()))
