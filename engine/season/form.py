"""How a racer is likely to do on a coming day, from playouts. It knows only what the player can see."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from engine.bots.playouts import SameLuck, draw_luck
from engine.bots.ratings import PRIZES_RATED, strength
from engine.race import Event, Race, Track, begin_race, play_out
from engine.race.track import ARROWS, FOOTPRINTS, PLAIN
from engine.season.raceday import ME, places_in, race_setup
from engine.season.rules import moves
from engine.season.state import Move, Season
from engine.season.tracks import signs_of, venue_of

PLAYOUTS, BOSS_PLAYOUTS = 40, 64
GUESSES = 8  # at the entrants of a day that is out of sight
TIP_PLAYOUTS = 200  # a person reads more into one tip than a bot does
TELLING = 0.45  # spaces gained in a race; any less may be noise
STOPS = ("move", "warp", "put-back")


class Prospect(NamedTuple):
    place: int
    passed: bool
    chance: float
    points: float  # besides the prize


class Form:
    """Every racer and track meets the same dice on a day, so a difference between two is seldom noise."""

    def __init__(self, rng: Random, playouts: int = 0) -> None:
        self.rng, self.playouts = rng, playouts
        self.luck: dict[tuple[int, int], list[bytes]] = {}
        self.edges: dict[object, dict[int, float]] = {}
        self.known: dict[object, list[Prospect]] = {}

    def prospects(self, season: Season, day: int, racer: str) -> list[Prospect]:
        """Far-off days with no boss go by the ratings."""
        plan, seen = season.days[day], day in season.in_sight
        if not (seen or plan.boss):
            return _rated(racer, plan.track, plan.first)
        key = day, racer, plan.track, plan.first, seen and season.entrants(day), racer == "twin" and season.winners
        if key not in self.known:
            found: dict[tuple[int, bool], list[int]] = {}
            for race in self._races(season, day, racer):
                places = places_in(race)
                found.setdefault((places[ME], season.passes(day, places)), []).append(race.racers[ME].points)
            total = sum(map(len, found.values()))
            self.known[key] = [Prospect(*how, len(runs) / total, sum(runs) / len(runs)) for how, runs in found.items()]
        return self.known[key]

    def best_space(self, season: Season, aims: Sequence[Move], racer: str, sign: str) -> tuple[Move, float]:
        """Of one day's aims for a sign, the best for this racer, and about how many spaces it gains on the rivals."""
        edges, there = self._stops(season, aims[0].day, racer), signs_of(season.days[aims[0].day].track)
        gains = {aim: edges[aim.space] * (_push(sign) - _push(there[aim.space])) for aim in aims}
        return max(gains.items(), key=lambda found: found[1])

    def _stops(self, season: Season, day: int, racer: str) -> dict[int, float]:
        """By space, how many more times in a race this racer stops there than the rivals who matter."""
        key = day, racer, venue_of(season.days[day].track), day in season.in_sight and season.entrants(day)
        if key not in self.edges:
            weights = (20, -14, -3, -3) if season.days[day].boss else (3, -1, -1, -1)
            edges = self.edges[key] = defaultdict(float)
            whole = weights[ME] * self._playouts(season, day)
            for race in self._races(season, day, racer, told=True):
                seats = {each.id: weights[each.player] / whole for each in race.racers}
                for event in race.events or ():
                    if event.kind in STOPS:
                        edges[event.end] += seats[event.racer]
        return self.edges[key]

    def _playouts(self, season: Season, day: int) -> int:
        return self.playouts or (BOSS_PLAYOUTS if season.days[day].boss else PLAYOUTS)

    def _races(self, season: Season, day: int, racer: str, told: bool = False) -> Iterator[Race]:
        guesses = [0] if day in season.in_sight else range(1, GUESSES + 1)
        fields = [(racer, *season.entrants(day, guess)) for guess in guesses]
        setup, track, starter = (
            race_setup(season, day, fields[0]),
            Track.of(season.days[day].track),
            season.starter(day),
        )
        decks = [[card for card in setup.deck if card not in field] for field in fields]
        winners = list(season.winners)
        for run in range(self._playouts(season, day)):
            if (day, run) not in self.luck:
                self.luck[day, run] = draw_luck(setup, self.rng)
            guess = run % len(fields)
            race = setup.rulebook.line_up(track, fields[guess], 1, run // 2 % 4 if starter is None else starter)
            race.prizes, race.deck, race.earlier_winners = PRIZES_RATED, decks[guess], winners
            race.director, race.events = SameLuck(setup, self.luck[day, run], self.rng), list[Event]() if told else None
            begin_race(race)
            play_out(race)
            yield race


def sign_tip(season: Season, day: int, racer: str) -> int | None:
    """The space where the sign in hand would help this racer most on that day, if any stands out."""
    aims = [aim for aim in moves(season) if aim.day == day and aim.space]
    if not (aims and season.in_hand):
        return None
    aim, gain = Form(Random(0), TIP_PLAYOUTS).best_space(season, aims, racer, season.in_hand.what)
    return aim.space if gain >= TELLING else None


def _push(sign: str) -> int:
    """About how many spaces a sign gains whoever stops on it."""
    return {FOOTPRINTS: -4, PLAIN: 0}.get(sign, ARROWS.get(sign, 0))


def _rated(racer: str, track: str, first: bool) -> list[Prospect]:
    rated = strength(racer, track, 4)
    win = rated.first * (1.2 if first else 1)
    rest = max(0.0, 1 - win - rated.second)
    bonus = rated.useful - PRIZES_RATED[0] * rated.first - PRIZES_RATED[1] * rated.second
    return [
        Prospect(place, True, chance, bonus)
        for place, chance in enumerate((win, rated.second, 0.55 * rest, 0.45 * rest), 1)
    ]
