"""Times real races against bare ones. `benchmark speed` runs this file on CPython and, as it is, in the browser."""

from collections.abc import Callable
from random import Random

from engine.bots.batch import simulate

RACERS = 5
SLICE, BARE_SLICE = 100, 2_000


def bare_races(races: int, random: Callable[[], float]) -> None:
    """The unit: five racers with no powers roll in turn until two reach 30."""
    for _ in range(races):
        positions, home = [0] * RACERS, 0
        while home < 2:
            for racer in range(RACERS):
                if positions[racer] < 30:
                    positions[racer] += int(random() * 6) + 1
                    if positions[racer] >= 30:
                        home += 1
                        if home == 2:
                            break


def seconds_each(track: str, races: int, clock: Callable[[], float]) -> tuple[float, float]:
    """For a real race and for a bare one. They take turns, so that other load on the machine weighs on both alike."""
    simulate(track, RACERS, SLICE, "warm-up")
    slices, real, bare = -(-races // SLICE), 0.0, 0.0
    for number in range(slices):
        began = clock()
        simulate(track, RACERS, SLICE, str(number))
        middle = clock()
        bare_races(BARE_SLICE, Random(number).random)
        real, bare = real + middle - began, bare + clock() - middle
    return real / (slices * SLICE), bare / (slices * BARE_SLICE)
