"""Finds the best of some options by trying them all with the same luck, again and again."""

from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from typing import TypeAlias

from engine.game import Answer

# Draws one run of luck, plays each option out in it, and gives each one's chance of winning the game.
Tryout: TypeAlias = Callable[[Sequence[Answer], Random], list[float]]
Hurry: TypeAlias = Callable[[], bool]

ROUND = 12  # tryouts between two looks at the results
CLEAR = 2.6  # standard errors, to give up on an option
TRIFLE = 0.002  # a chance of winning too small to search for
SURPRISE = 0.2  # one imagined difference, so that a few equal results don't pass for certainty


def never() -> bool:
    return False


class Search:
    """Options are told apart by their place in the list, since Python takes space 0 for False."""

    def __init__(self, tryout: Tryout, options: Sequence[Answer], playouts: int, rng: Random, hurry: Hurry) -> None:
        """Spends about `playouts`, or fewer once the answer is clear or `hurry` says that time is short."""
        self.results: list[list[float]] = [[] for _ in options]
        self.best = 0
        alive = list(range(len(options)))
        while playouts > 0:
            for _ in range(ROUND):
                for index, result in zip(alive, tryout([options[index] for index in alive], rng), strict=True):
                    self.results[index].append(result)
                playouts -= len(alive)
                if playouts <= 0 or hurry():
                    playouts = 0
                    break
            self.best = max(alive, key=lambda index: sum(self.results[index]))
            alive = [index for index in alive if index == self.best or self._could_be_better(index)]
            if len(alive) == 1:
                break

    def choice(self, habit: int, convincing: float = 1.0) -> int:
        """The best option, unless its lead over the habit is under `convincing` standard errors."""
        lead, error = self.lead_over(habit)
        return self.best if lead > convincing * error else habit

    def worths(self) -> list[float]:
        """Each is measured against the best in the luck they shared, since some were dropped early."""
        best = sum(self.results[self.best]) / len(self.results[self.best])
        return [min(best, max(0.0, best - self.lead_over(index)[0])) for index in range(len(self.results))]

    def _could_be_better(self, index: int) -> bool:
        lead, error = self.lead_over(index)
        return CLEAR * error - lead > TRIFLE

    def lead_over(self, index: int) -> tuple[float, float]:
        return lead_and_error(self.results[self.best], self.results[index])


def lead_and_error(ours: Sequence[float], theirs: Sequence[float]) -> tuple[float, float]:
    """The mean lead in the luck that two options shared, and its standard error."""
    leads = [one - other for one, other in zip(ours, theirs, strict=False)]
    mean = sum(leads) / len(leads)
    return mean, sqrt(sum([(lead - mean) ** 2 for lead in leads]) + SURPRISE**2) / len(leads)
