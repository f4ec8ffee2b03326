"""Times the workshop's verdicts. `benchmark verdict` runs this file on CPython and, as it is, in the browser."""

from collections.abc import Callable

from engine.inventions import Effect, Invention, Rule
from engine.inventions.shipped import pack, printed
from engine.workshop import verdict

PEST = Invention("my-pest", "Pest", (Rule("their-roll", (Effect("pick", "move", -6),), (1, 2, 3, 4, 5, 6)),))


def seconds_each(clock: Callable[[], float]) -> list[tuple[str, int, float]]:
    """A fair racer; an unfair one; one that chooses every turn; and one that chooses on every roll, in long races."""
    rows = []
    for racer in (*pack().only("my-vampire"), printed()["banana"], printed()["hypnotist"], PEST):
        began, found = clock(), verdict.Found()
        while verdict.progress(found) < 1:
            found = verdict.step(racer, found)
        rows.append((racer.name, verdict.verdict(racer, found).races, clock() - began))
    return rows
