"""Rates an invented racer from a few races, always with the same luck, so every device finds the same."""

from functools import lru_cache
from random import Random

from engine.bots.ratings import ENOUGH, PRIZES_RATED, Strength, rated_as
from engine.bots.trying import FairDice
from engine.editions import RULES, STANDARD
from engine.inventions import Cast, Invention, rulebook
from engine.race import TRACKS, begin_race, play_out

RACES, FIELD = 32, 5  # on each track; the steady bot can't keep a page waiting
RIVALS = (  # of ordinary strength together, and quick to play since they make no choices
    *("banana", "blimp", "centaur", "coach", "gunk", "hare", "heckler", "huge-baby"),
    *("lackey", "leaptoad", "party-animal", "romantic"),
)


def appraise(invention: Invention, track: str, players: int) -> Strength:
    share, gains = _raced(Invention("my-", "", invention.rules))
    odds, rivals = (FIELD - 1) * share / (1 - share), 3 if players == 2 else players - 1
    first = odds / (odds + rivals)
    second = (1 - first) * odds / (odds + rivals - 1)
    points = first * PRIZES_RATED[0] + second * PRIZES_RATED[1] + gains[rated_as(track)]
    return Strength(first, second, points, 0, points)


@lru_cache(256)
def _raced(invention: Invention) -> tuple[float, dict[str, float]]:
    """Its share of the wins, and by track the points that it takes beside prizes."""
    edition, rng, wins = rulebook(STANDARD.printing, RULES, Cast((invention,))), Random(0), 0
    gains = dict.fromkeys(TRACKS, 0.0)
    for track in TRACKS.values():
        for number in range(RACES):
            race = edition.line_up(track, [invention.id, *rng.sample(RIVALS, FIELD - 1)], 1, number % FIELD)
            race.prizes, race.director, race.scores = PRIZES_RATED, FairDice(rng), [3] * FIELD  # something to lose
            begin_race(race)
            play_out(race)
            wins += race.finished[:1] == race.racers[:1]
            gains[track.id] += min(race.racers[0].points, ENOUGH) / RACES
    return (wins + 1) / (2 * RACES + FIELD), gains
