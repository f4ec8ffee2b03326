"""Bots that play a season: each makes every one of the player's choices, in the races too."""

from collections.abc import Sequence
from functools import cache
from random import Random

from engine.bots import decide, steady
from engine.bots.ground import stalled
from engine.bots.playouts import race_endings
from engine.bots.ratings import strength
from engine.bots.search import Search, never
from engine.game import Answer, Game
from engine.game.questions import index_of
from engine.season.form import Form, Prospect
from engine.season.raceday import ME, places_in
from engine.season.rules import cheered, moves, play
from engine.season.state import Move, Season
from engine.season.tracks import VENUES, venue_of
from engine.season.tuning import BOSS_DAYS, DAYS

RACE_PLAYOUTS = 96
CONVINCING = 1.0  # standard errors, to depart from habit
CONTENDERS = 3  # racers worth trying on a day
# What the plan can't play out, as shares of the season's worth.
GOLDEN, EXTRA_PICK, GROUNDSKEEPER_A_DAY, POINT = 0.04, 0.07, 0.012, 0.003
STEADY_LIKES = ("life", "masseur", "bronze", "encore", "recruit", "poach", "first", "trade", "wake")


class Manager:
    """The random bot."""

    level = "random"

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    def move(self, season: Season) -> Move:
        return self.rng.choice(moves(season))

    def answer(self, season: Season, sight: Game) -> Answer:
        return decide(self.level, sight, ME, self.rng)


class SteadyManager(Manager):
    """It goes by the ratings, and never looks at the rivals or ahead."""

    level = "steady"

    def move(self, season: Season) -> Move:
        def appeal(move: Move) -> float:
            if move.kind == "take":
                return -(*STEADY_LIKES, move.what).index(move.what)
            return _top_two(move.what, season.days[season.today].track) if move.what else self.rng.random()

        return max(moves(season), key=appeal)


class ChampionManager(Manager):
    """It takes the move after which the rest of the season, with the best entry on each day, is worth most."""

    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self.form = Form(rng)

    def move(self, season: Season) -> Move:
        return max(self._shortlist(season), key=lambda move: self._worth(play(season, move)))

    def answer(self, season: Season, sight: Game) -> Answer:
        options, habit = sight.questions[ME].options, steady.answer(sight, ME, self.rng)
        if not sight.choosing or stalled(sight.choosing.race):
            return habit

        def worth(places: tuple[int, ...]) -> float:
            lives = season.lives - season.cost_of(season.today, places[ME])
            return season.passes(season.today, places) * (lives > 0) * (2 + lives + 0.3 * (places[ME] == 1)) / 6

        def tryout(options: Sequence[Answer], rng: Random) -> list[float]:
            return [worth(places_in(race)) for race in race_endings(sight, options, rng)]

        search = Search(tryout, options, RACE_PLAYOUTS, self.rng, never)
        return options[search.choice(index_of(habit, options), CONVINCING)]

    def _shortlist(self, season: Season) -> list[Move]:
        """An offer is aimed only at the next day or the next boss, and on each at the one target that promises most."""
        options, offer = moves(season), season.in_hand
        if not offer or options[0].what in season.stable:
            return options
        days = season.today, next(day for day in BOSS_DAYS if day >= season.today)
        aims = [[aim for aim in options if aim.day == day] for day in dict.fromkeys(days)]
        return [self._best_aim(season, on_day, offer.what) for on_day in aims if on_day] or options[:1]

    def _best_aim(self, season: Season, aims: list[Move], sign: str) -> Move:
        day = aims[0].day
        if not aims[0].space:
            return max(aims, key=lambda aim: _top_two(aim.what, season.days[day].track))
        return self.form.best_space(season, aims, self._contenders(season, day)[0], sign)[0]

    def _contenders(self, season: Season, day: int) -> list[str]:
        """Those who can run that day, best first, judged before any offer was aimed at it."""
        before = season.on_day(day, track=VENUES[venue_of(season.days[day].track)], first=False, scratched=())

        def promise(racer: str) -> float:
            prospects = self.form.prospects(before, day, racer)
            return sum(
                each.chance * each.passed * (1 + 2 * (each.place <= 2) + (each.place == 1) / 2) for each in prospects
            )

        return sorted(season.ready_on(day), key=promise, reverse=True)[:CONTENDERS]

    def _worth(self, season: Season) -> float:
        if season.in_hand:
            return max(self._worth(play(season, aim)) for aim in self._shortlist(season))
        runners = {day: self._contenders(season, day) for day in season.coming}
        if season.entered:
            runners[season.today] = [season.entered]
        prospects = {(day, racer): self.form.prospects(season, day, racer) for day in runners for racer in runners[day]}

        @cache
        def best(day: int, lives: int, cheers: int, resting: tuple[tuple[str, int], ...]) -> float:
            if lives <= 0 or day == DAYS:
                return float(lives > 0)
            tired = dict(resting)
            ready = [racer for racer in runners[day] if racer not in tired] or [""]
            return max(running(day, lives, cheers, resting, racer) for racer in ready)

        def running(day: int, lives: int, cheers: int, resting: tuple[tuple[str, int], ...], racer: str) -> float:
            total, prizes = 0.0, (*season.prizes(day), 0, 0)
            for place, passed, chance, bonus in prospects.get((day, racer), NOBODY):
                if passed or not season.days[day].boss:
                    points = max(0, prizes[place - 1] + round(bonus))
                    tired = (*resting, (racer, day + 1 + season.rest_after(place)))
                    later = best(
                        day + 1,
                        *cheered(season, lives - season.cost_of(day, place), cheers + points),
                        tuple(each for each in tired if each[1] > day + 1),
                    )
                    total += chance * later * (1 + POINT * points + _offers_worth(season, day, place))
            return total

        kept = GROUNDSKEEPER_A_DAY * len(season.coming) * ("groundskeeper" in season.perks)
        return best(season.today, season.lives, season.cheers, ()) * (1 + kept)


# A racer still to be drafted, or one who was not among a day's contenders.
NOBODY = (
    Prospect(1, True, 0.15, 0),
    Prospect(2, True, 0.15, 0),
    Prospect(2, False, 0.1, 0),
    Prospect(3, False, 0.3, 0),
    Prospect(4, False, 0.3, 0),
)
MANAGERS = {"random": Manager, "steady": SteadyManager, "champion": ChampionManager}


def _top_two(racer: str, track: str) -> float:
    rated = strength(racer, track, 4)
    return rated.first + rated.second


def _offers_worth(season: Season, day: int, place: int) -> float:
    golden, extra = place <= 1 + ("agent" in season.perks), season.days[day].wager and place <= 2
    return (GOLDEN * golden + EXTRA_PICK * extra) * (day < DAYS - 1)
