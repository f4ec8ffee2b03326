"""How good an invention is, from races in random fields of five on both tracks, played by the steady bot.

The work comes in short steps, and what it has found so far is plain JSON, so a worker can do one step at a time:

    found = {}
    while progress(found) < 1:
        found = step(invention, found)
    verdict(invention, found)
"""

from collections import Counter
from collections.abc import Iterable
from math import sqrt
from random import Random
from typing import Any, NamedTuple, TypeAlias, cast

from engine.bots.batch import results, run_race
from engine.bots.habits import Habits
from engine.bots.ratings import PRINTED, strength
from engine.editions import RULES, STANDARD
from engine.inventions import Cast, Invention, rulebook
from engine.race import TRACKS, Event, Race, Racer
from engine.workshop.tweaks import tweaks

Found: TypeAlias = dict[str, Any]  # "steps" done; "sums" for the invention; "tweaks", the sums of each

RACES, CHUNK, FIELD = 1000, 50, 5
PURSE = 3  # points that everyone brings to a race, so that there are some to take
TOLD = 5  # one race in so many is told, to see the rules go off; telling is slow
FAIR = 0.5  # points a race, above or below the mean rival
GAIN = 0.2  # points a race: a change that brings it less near to fair is not worth making
TWEAKS, RETRIES = 8, 8  # a chunk for each, and then so many more for whichever looks best
STEPS = RACES // CHUNK + TWEAKS + RETRIES
# Work is counted in turns, not timed, so every device finds the same. A usual chunk takes 2,000. One that takes more
# than its share stops early, so a racer that drags every race out is judged on fewer.
TRIAL, CHUNK_WORK, TWEAK_WORK = 3, 11_000, 2_500
CLEAR = 2.5  # standard errors


class Tweak(NamedTuple):
    invention: Invention
    wins: float
    edge: float


class Report(NamedTuple):
    races: int
    wins: float  # its share of first places; an even share is a fifth
    points: float  # in a mean race, with prizes of 4 and 2
    edge: float  # those points, less the mean rival's
    balance: str  # "weak", "fair" or "strong"
    fires: list[float]  # for each rule, the turns of a mean race in which it goes off
    as_strong_as: str  # the printed racer that is about as far ahead or behind
    beyond: int  # 1 if it wins far more often than any printed racer, and -1 if far less
    beats: list[tuple[str, float]]  # up to three rivals, each with the share of races in which it ends ahead of them
    fears: list[tuple[str, float]]
    tweak: Tweak | None  # one change that is nearer to fair; None if it is fair, or none was found


def progress(found: Found) -> float:
    return float(found.get("steps", 0) / STEPS)


def step(invention: Invention, found: Found, printing: str = STANDARD.printing) -> Found:
    steps, sums, tried = found.get("steps", 0), Counter[str](found.get("sums", {})), list(found.get("tweaks", []))
    if steps < RACES // CHUNK:
        sums.update(_chunk(invention, printing, steps, CHUNK_WORK))
    elif abs(_edge(sums)) <= FAIR or not (candidates := tweaks(invention, _edge(sums))[:TWEAKS]):
        steps = STEPS - 1
    elif len(tried) < len(candidates):
        tried.append(_chunk(candidates[len(tried)], printing, 0, TWEAK_WORK))
    else:
        best = min(range(len(tried)), key=lambda index: abs(_edge(tried[index])))
        tried[best] = Counter(tried[best])
        tried[best].update(_chunk(candidates[best], printing, steps, TWEAK_WORK))
    return {"steps": steps + 1, "sums": sums, "tweaks": tried}


def verdict(invention: Invention, found: Found, printing: str = STANDARD.printing) -> Report:
    """Good after any step, so a page can show the figures settle."""
    sums = Counter[str](found["sums"])
    races, edge, wins = sums["races"], _edge(sums), sums["wins"] / sums["races"]
    rated = {racer: [strength(racer, track, FIELD, printing) for track in TRACKS] for racer in PRINTED}
    points = {racer: sum(each.useful for each in both) / 2 for racer, both in rated.items()}
    firsts = [sum(each.first for each in both) / 2 for both in rated.values()]
    level = sum(points.values()) / len(points) + edge * (FIELD - 1) / FIELD  # a printed racer's points, with that edge
    duels = [(rival, sums[f"beat {rival}"] / met, met) for rival in PRINTED if (met := sums[f"met {rival}"])]
    clear = [(rival, share) for rival, share, met in duels if abs(share - 0.5) > CLEAR * 0.5 / sqrt(met)]
    # Of those that it always beats, the strongest are the news; of those that it never does, the weakest.
    clear.sort(key=lambda duel: (-abs(duel[1] - 0.5), points[duel[0]] * (0.5 - duel[1])))
    return Report(
        races,
        wins,
        sums["points"] / races,
        edge,
        "fair" if abs(edge) <= FAIR else "strong" if edge > 0 else "weak",
        [sums[f"fired {index + 1}"] / sums["told"] for index in range(len(invention.rules))],
        min(points, key=lambda racer: abs(points[racer] - level)),
        (edge > FAIR and wins > 1.2 * max(firsts)) - (edge < -FAIR and wins < 0.5 * min(firsts)),
        [duel for duel in clear if duel[1] > 0.5][:3],
        [duel for duel in clear if duel[1] < 0.5][:3],
        _best_tweak(invention, found, edge) if progress(found) == 1 else None,
    )


def _best_tweak(invention: Invention, found: Found, edge: float) -> Tweak | None:
    """Only one that was tried again counts, or a fluke would win."""
    tried = [
        Tweak(candidate, sums["wins"] / sums["races"], _edge(sums))
        for candidate, sums in zip(tweaks(invention, edge), found["tweaks"], strict=False)
        if sums["chunks"] > 1 and abs(_edge(sums)) < max(FAIR, abs(edge) - GAIN)
    ]
    return min(tried, key=lambda tweak: abs(tweak.edge), default=None)


def _edge(sums: dict[str, int]) -> float:
    return (sums["points"] - sums["rivals"] / (FIELD - 1)) / sums["races"]


def _chunk(invention: Invention, printing: str, seed: int, most_work: int) -> Counter[str]:
    edition, rng, sums = rulebook(printing, RULES, Cast((invention,))), Random(seed), Counter(chunks=1)
    for number in range(CHUNK):
        cards, events = [invention.id, *rng.sample(PRINTED, FIELD - 1)], None if number % TOLD else list[Event]()
        race = run_race(tuple(TRACKS)[number % 2], cards, 1, rng.randrange(FIELD), rng, edition, PURSE, events)
        (_, won, _, points), *rivals = results(race)
        sums.update(races=1, wins=won, points=points, work=race.turns + TRIAL * cast(Habits, race.director).trials)
        sums.update(rivals=sum(rival[3] for rival in rivals), told=events is not None)
        for rival in race.racers[1:]:
            mine, theirs = _rank(race, race.racers[0]), _rank(race, rival)
            sums.update({f"met {rival.id}": mine != theirs, f"beat {rival.id}": mine > theirs})
        sums.update(f"fired {rule}" for _, rule in _firings(events or (), invention.id))
        if sums["work"] > most_work:
            break
    return sums


def _rank(race: Race, racer: Racer) -> int:
    """The higher the better."""
    return 100 - race.finished.index(racer) if racer in race.finished else racer.at if racer.racing else -1


def _firings(events: Iterable[Event], racer: str) -> set[tuple[int, int]]:
    """Each turn and rule."""
    turn, found = 0, set()
    for event in events:
        turn += event.kind == "turn"
        if event.rule and event.by == racer:
            found.add((turn, event.rule))
    return found
