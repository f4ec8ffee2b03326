"""Each printing, and each released version of the rules."""

from engine.editions.earlier import EARLIER
from engine.editions.edition import RULES, STANDARD, Edition
from engine.editions.first_cast import FIRST_CAST
from engine.editions.printing_2026 import PRINTING_2026

__all__ = ["EDITIONS", "FIRST_CAST", "PRINTINGS", "RULES", "STANDARD", "Edition"]

EDITIONS = {(edition.printing, edition.rules): edition for edition in (STANDARD, PRINTING_2026, *EARLIER)}
PRINTINGS = tuple(printing for printing, rules in EDITIONS if rules == RULES)
