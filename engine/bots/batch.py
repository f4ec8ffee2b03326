"""Many races played by the steady bot, and their tallies."""

from collections.abc import Iterator, Sequence
from random import Random

from engine.bots.habits import Habits
from engine.bots.ratings import PRIZES_RATED
from engine.editions import STANDARD, Edition
from engine.race import Event, Race, Track, begin_race, play_out

EARLIER_WINNERS = 3


def run_race(
    track: str,
    cards: Sequence[str],
    team_size: int,
    starter: int,
    rng: Random,
    edition: Edition = STANDARD,
    purse: int = 0,
    events: list[Event] | None = None,
) -> Race:
    """Each player begins with `purse` points. The story is added to `events`."""
    race = edition.line_up(Track.of(track), cards, team_size, starter)
    race.prizes, race.director = PRIZES_RATED, Habits(rng)
    race.events = events
    if purse:
        race.scores = [purse] * len(race.scores)
    if edition.fixed_order:
        race.fixed_order, race.opened = True, [True] * len(race.opened)
    if "egg" in cards or "twin" in cards:
        deck = list(edition.powers)
        for card in cards:
            deck.remove(card)
        race.earlier_winners = rng.sample([card for card in deck if card not in ("egg", "twin")], EARLIER_WINNERS)
        for card in race.earlier_winners:
            deck.remove(card)
        race.deck = deck
    begin_race(race)
    play_out(race)
    return race


def results(race: Race) -> Iterator[tuple[str, bool, bool, int]]:
    """For each racer: its id, whether it came first, whether it came second, and all the points it earned."""
    first, second = (*race.finished, None, None)[:2]
    for racer in race.racers:
        prize = race.prizes[0] * (racer is first) + race.prizes[1] * (racer is second)
        yield racer.id, racer is first, racer is second, racer.points + prize


def simulate(track: str, size: int, races: int, seed: str, edition: Edition = STANDARD) -> dict[str, dict[str, int]]:
    """Random line-ups of `size` racers: every racer's races, firsts, seconds and points, as sums."""
    rng, deck = Random(seed), list(edition.powers)
    tally = {racer: {"races": 0, "first": 0, "second": 0, "points": 0} for racer in deck}
    for _ in range(races):
        for racer, first, second, points in results(run_race(track, rng.sample(deck, size), 1, 0, rng, edition)):
            sums = tally[racer]
            sums["races"] += 1
            sums["first"] += first
            sums["second"] += second
            sums["points"] += points
    return tally


def race_many(
    track: str, racers: Sequence[str], team_size: int, races: int, seed: int, edition: Edition = STANDARD
) -> dict[str, dict[str, int]]:
    """One line-up again and again, each seat starting as often: every racer's firsts, seconds and points, as sums."""
    rng = Random(seed)
    tally = {racer: {"first": 0, "second": 0, "points": 0} for racer in racers}
    for number in range(races):
        race = run_race(track, racers, team_size, (seed + number) % (len(racers) // team_size), rng, edition)
        for racer, first, second, points in results(race):
            tally[racer]["first"] += first
            tally[racer]["second"] += second
            tally[racer]["points"] += points
    return tally
