"""Earlier versions of our rules, for the games that were played under them."""

from engine.editions.edition import STANDARD
from engine.editions.printing_2026 import PRINTING_2026
from engine.race import Power
from engine.race.powers import start_of_turn

# These set no bound. Turns of up to 6,000 effects were played, and deeper ones crashed; this only ends a runaway.
RUNAWAY = 20_000


class Mastermind(start_of_turn.Mastermind):
    let_go = Power.let_go  # Copycat's bet came back with the power


RULES_2 = STANDARD.but(rules=2, most_effects=RUNAWAY)
EARLIER = (
    RULES_2,
    PRINTING_2026.but(rules=2, most_effects=RUNAWAY),
    RULES_2.but(Mastermind, rules=1, pairs_start_by_points=False),
)
