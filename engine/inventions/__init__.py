"""Invented racers: data that a table's cast carries, and that runs as a power. See section 9 of `docs/rules.md`."""

from engine.inventions.cast import NO_CAST, Cast, rulebook
from engine.inventions.rules import Effect, Invention, Rule

__all__ = ["NO_CAST", "Cast", "Effect", "Invention", "Rule", "rulebook"]
