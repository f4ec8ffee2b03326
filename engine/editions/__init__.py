"""Each printing, and each released version of the rules."""

from engine.editions.edition import RULES, STANDARD, Edition

__all__ = ["EDITIONS", "PRINTINGS", "RULES", "STANDARD", "Edition"]

EDITIONS = {(edition.printing, edition.rules): edition for edition in (STANDARD,)}
PRINTINGS = tuple(printing for printing, rules in EDITIONS if rules == RULES)
