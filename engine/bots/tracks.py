"""For the track maker: a random track that is fun to race, and how any track plays."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from random import Random
from typing import Any, NamedTuple

from engine.bots.batch import run_race
from engine.bots.ratings import CLEAR, PRINTED, strength
from engine.editions import STANDARD, Edition
from engine.race import FINISH, Track
from engine.race.track import SPACES

TRIED_WITH = 5  # racers


def surprise(rng: Random) -> Track:
    """Signs all along the way, some arrows that lead on to another sign, no circle, and about the usual length."""
    while True:
        spaces = sorted(rng.sample(SPACES, rng.randint(9, 13)))
        if any(after - space > 5 for space, after in zip([0, *spaces], [*spaces, FINISH], strict=True)):
            continue
        rng.shuffle(spaces)
        stars, trips = rng.randint(2, 3), rng.randint(2, 3)
        arrows = {space: rng.choice((-4, -3, -2, -1, 1, 2, 2, 3, 3, 4, 6)) for space in spaces[stars + trips :]}
        ends = [space + distance for space, distance in arrows.items()]
        backward = [space for space, distance in arrows.items() if distance < 0]
        if (
            backward
            and -2 <= sum(arrows.values()) <= 8
            and all(end in SPACES for end in ends)
            and 1 <= sum(end in spaces for end in ends) <= 3
            # An arrow back to a star or an arrow would be a points mill or a circle.
            and all(space + arrows[space] not in (*spaces[:stars], *arrows) for space in backward)
        ):
            return Track.own("", spaces[:stars], spaces[stars : stars + trips], arrows)


def try_track(track: str, races: int, seed: int, edition: Edition = STANDARD) -> dict[str, Any]:
    """Sums over random line-ups of five, for `verdict`: the races, their turns and stalemates, and who won."""
    rng, turns, stalemates = Random(seed), 0, 0
    raced, won = Counter[str](), Counter[str]()
    for _ in range(races):
        cards = rng.sample(PRINTED, TRIED_WITH)
        race = run_race(track, cards, 1, 0, rng, edition)
        turns, stalemates = turns + race.turns, stalemates + (len(race.finished) < 2 and bool(race.racing))
        raced.update(cards)
        won.update(racer.id for racer in race.finished[:1])
    return {"races": races, "turns": turns, "stalemates": stalemates, "raced": raced, "won": won}


class Verdict(NamedTuple):
    races: int
    rounds: float  # turns for each racer in a mean race
    stalemates: float  # a share of the races
    favoured: list[tuple[str, float, float]]  # a racer, its share of wins here, and on the Mild Mile; most helped first
    hindered: list[tuple[str, float, float]]


def verdict(tries: Sequence[dict[str, Any]], printing: str = STANDARD.printing) -> Verdict:
    """It names only the racers whose change is clear of noise."""
    races, turns, stalemates = (sum(each[key] for each in tries) for key in ("races", "turns", "stalemates"))
    raced, won = (sum((Counter(each[key]) for each in tries), Counter[str]()) for key in ("raced", "won"))
    clear = []
    for racer, count in raced.items():
        here, usual = won[racer] / count, strength(racer, "mild", TRIED_WITH, printing).first
        between = (here + usual) / 2
        if abs(here - usual) > CLEAR * sqrt(between * (1 - between) / count):
            clear.append((racer, here, usual))
    clear.sort(key=lambda row: -abs(row[1] - row[2]))
    favoured, hindered = [row for row in clear if row[1] > row[2]], [row for row in clear if row[1] < row[2]]
    return Verdict(races, turns / races / TRIED_WITH, stalemates / races, favoured, hindered)
