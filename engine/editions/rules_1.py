"""Version 1 of our rules, for the games that were played under it."""

from engine.editions.edition import STANDARD
from engine.race import Power
from engine.race.powers import start_of_turn


class Mastermind(start_of_turn.Mastermind):
    let_go = Power.let_go  # Copycat's bet came back with the power


RULES_1 = STANDARD.but(Mastermind, rules=1, pairs_start_by_points=False)
