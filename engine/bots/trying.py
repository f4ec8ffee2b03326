"""Answers an invented power's question by trying each option on a copy of the race, and judging the board."""

from collections.abc import Sequence
from contextlib import suppress
from math import exp, floor, sqrt
from random import Random
from typing import cast

from engine.bots.ground import TURN, bonus, ground, stalled
from engine.inventions.power import Invented, LiveRule
from engine.race import FINISH, Option, Race, Racer
from engine.race.state import RaceOver

SHARPNESS = 0.75  # of the chance of winning, per space of lead, over the root of the way still to go
PATIENCE = 0.9  # points that a rule which works once must gain on Start; it asks less as the race goes on


class FairDice:
    """Directs a race in which only inventions choose: a printed power takes its first option."""

    def __init__(self, rng: Random) -> None:
        self.random = rng.random
        self.trials = 0  # options tried; twice over where the main move is tried too

    def throw(self, racer: Racer) -> int:
        return floor(self.random() * 6) + 1

    def die(self, racer: Racer) -> int:
        return floor(self.random() * 6) + 1

    def card(self, deck: Sequence[str]) -> str:
        return deck[floor(self.random() * len(deck))]

    def choose(
        self, race: Race, me: Racer, kind: str, options: Sequence[Option], other: Racer | None, number: int
    ) -> Option:
        if isinstance(power := race.powers.get(kind), Invented):
            live = power.rules[number - 1]
            self.trials += len(options) * (1 + live.rule.needs_faces)
            return best_option(race, me, live, options, other)
        return options[0]


class Declining(FairDice):
    """Directs a trial, which rolls no dice because nobody duels."""

    def __init__(self) -> None: ...

    def choose(
        self, race: Race, me: Racer, kind: str, options: Sequence[Option], other: Racer | None, number: int
    ) -> Option:
        return None if None in options else options[0]


def best_option(race: Race, me: Racer, live: LiveRule, options: Sequence[Option], other: Racer | None) -> Option:
    if options[-1] is None and stalled(race):
        return None
    to_go = FINISH - race.leaders()[0].at
    saved = PATIENCE * max(0, to_go - 6) / FINISH if live.rule.once else 0

    def worth(option: Option) -> float:
        trial = _tried(race, me, live, option, other)
        return _prospects(trial, me.player, SHARPNESS / sqrt(to_go + 4)) + saved * (option is None)

    return max(options, key=worth)


def _tried(race: Race, me: Racer, live: LiveRule, option: Option, other: Racer | None) -> Race:
    """The race after that answer, and after the main move if its die is showing."""
    trial = race.copy()
    trial.director, trial.began, trial.face = Declining(), race.began, race.face
    trial.move_lost, trial.extra_turn, trial.most_effects = race.move_lost, race.extra_turn, 30
    them = other if option is True else cast(Racer | None, option)
    with suppress(RaceOver):
        if option is not None:
            live.fire(trial, trial.racers[me.index], them and trial.racers[them.index])
            trial.used(trial.racers[me.index])
        if live.rule.needs_faces and trial.active.racing and not trial.move_lost:
            trial.move(trial.active, trial.face + bonus(trial, trial.active), "main")
    return trial


def _prospects(race: Race, player: int, sharpness: float) -> float:
    """The points that a player can expect from this race, less those of the mean rival."""
    points: list[float] = list(race.scores)
    if not race.over:
        standing, weights = ground(race.track)[0], []
        for racer in race.racing:
            turns = (race.extra_turn and racer is race.active) - racer.tripped
            weights.append(exp(sharpness * (standing[racer.at] + TURN * turns)))
        whole, rivals = sum(weights), len(weights) - 1
        best, next_best = (*race.prizes, 0)[len(race.finished) :][:2]
        for racer, weight in zip(race.racing, weights, strict=True):
            first = weight / whole
            second = (1 - first) * weight / (weight + (whole - weight) * (rivals - 1) / rivals)
            points[racer.player] += best * first + next_best * second
    return points[player] - (sum(points) - points[player]) / (len(points) - 1)
