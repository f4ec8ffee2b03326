"""Each printing, and each released version of the rules."""

from engine.editions.cast import FIRST_CAST
from engine.editions.edition import RULES, STANDARD, Edition
from engine.editions.printing_2026 import PRINTING_2026
from engine.editions.rules_1 import RULES_1

__all__ = ["EDITIONS", "FIRST_CAST", "PRINTINGS", "RULES", "STANDARD", "Edition"]

EDITIONS = {(edition.printing, edition.rules): edition for edition in (STANDARD, PRINTING_2026, RULES_1)}
PRINTINGS = tuple(printing for printing, rules in EDITIONS if rules == RULES)
