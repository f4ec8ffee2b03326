"""What the ratings say about races not yet lined up, and about who will win the game."""

from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from math import exp, sqrt
from random import Random
from typing import TypeAlias

from engine.bots.appraisal import appraise
from engine.bots.ratings import PRINTED, PRIZES_RATED, Strength, effects, rated_as, spread, strength
from engine.bots.skill import SKILL
from engine.game import Position, Setup
from engine.game.setup import MAX_PLAYERS
from engine.inventions import Invention
from engine.inventions.power import Invented
from engine.race import Power

Rated: TypeAlias = str | Invention  # a printed racer is looked up by its id, and an invention is appraised
Worths: TypeAlias = Mapping[str, float]
Plan: TypeAlias = list[str]  # a hand in the order it will race, a team's cards together

SHARPNESS = 1.2  # of the chance of winning, per standard deviation of the points to come; fitted to whole games
WHIM = 0.15  # points of noise on each card when planning, so that close calls go either way
DOUBT = 0.2  # the same, in guessing how someone else values it
WHIMS = {"steady": WHIM, "random": 100.0}  # everyone can see what kind of bot a seat has


def card_of(power: Power) -> Rated:
    return power.invention if isinstance(power, Invented) else power.id


def rated(card: Rated, track: str, players: int) -> Strength:
    return strength(card, track, players) if isinstance(card, str) else appraise(card, track, players)


@lru_cache(4096)
def worth(card: Rated, track: str, players: int, prizes: tuple[int, int]) -> float:
    """The points that a racer can expect in unknown company."""
    found = rated(card, track, players)
    return found.useful + (prizes[0] - PRIZES_RATED[0]) * found.first + (prizes[1] - PRIZES_RATED[1]) * found.second


@cache
def plain_worth(track: str, players: int, prizes: tuple[int, int]) -> float:
    """A racer with no power is not rated. It is about as good as the weakest few."""
    return sorted(worth(card, track, players, prizes) for card in PRINTED)[3]


@lru_cache(256)
def twin_worth(track: str, players: int, prizes: tuple[int, int], winners: tuple[Rated, ...], to_come: int) -> float:
    """The best of the powers that have won, and of the winners still `to_come`."""
    table = track, players, prizes
    known = max([plain_worth(*table), *(worth(card, *table) for card in winners)])
    if not to_come:
        return known
    cards = sorted((worth(card, *table), strength(card, track, players).first) for card in PRINTED)
    total, below, expected = sum(first for _, first in cards), 0.0, 0.0
    for points, first in cards:
        expected += max(known, points) * ((below + first / total) ** to_come - below**to_come)
        below += first / total
    return expected


class Forecast:
    """The races of a game that are still to be lined up, numbered from 0."""

    def __init__(self, setup: Setup, position: Position) -> None:
        self.team_size = setup.team_size
        self.whims = [WHIMS.get(seat.bot, DOUBT) for seat in setup.seats]
        self.skilled = [seat.bot == "champion" for seat in setup.seats]
        # Effects are rated over tables of all sizes, and one rival matters more at a small one.
        self.closeness = sqrt(MAX_PLAYERS / (setup.players * setup.team_size))
        self.worths: list[Worths] = []
        self.skills: list[Worths] = []
        self.effects: list[Mapping[str, Worths]] = []
        self.variances: list[float] = []
        # An invention is appraised once it has turned up; until then it counts as ordinary.
        powers = setup.rulebook.powers
        cards = {key: key if key in position.deck else card_of(power) for key, power in powers.items()}
        winners = tuple(card_of(powers[card]) for card in position.winners)
        players = 6 if setup.pairs else setup.players
        swing = setup.team_size * setup.players / (setup.players - 1)  # a prize won is also one that a rival loses
        for race in range(position.races_run + bool(position.line_up), setup.races):
            track, prizes = rated_as(setup.tracks[race]), setup.prizes(race)
            worths = {key: worth(card, track, players, prizes) for key, card in cards.items()}
            worths["twin"] = twin_worth(track, players, prizes, winners, race - position.races_run)
            self.worths.append(worths)
            self.skills.append(SKILL[track])
            self.effects.append(effects(track, setup.cast.ids))
            self.variances.append(spread(track, players) ** 2 * sum(prizes) / sum(PRIZES_RATED) * swing)

    def team(self, plan: Plan, race: int) -> Plan:
        return plan[race * self.team_size : (race + 1) * self.team_size]

    def skill(self, player: int, race: int, card: str) -> float:
        return self.skills[race].get(card, 0.0) * self.skilled[player]

    def worths_for(self, player: int) -> list[Worths]:
        return [
            {card: points + self.skill(player, race, card) for card, points in worths.items()}
            for race, worths in enumerate(self.worths)
        ]

    # Planning a hand

    def plan(self, hand: Sequence[str], rng: Random, whim: float = WHIM) -> Plan:
        """Each racer where it earns most, whatever the others do."""
        return self.arrange(hand, jitter(self.worths, hand, rng, whim))

    def guess(self, hands: Sequence[Sequence[str]], rng: Random) -> list[Plan]:
        """How each player might plan their hand."""
        return [self.plan(hand, rng, whim) for hand, whim in zip(hands, self.whims, strict=True)]

    def arrange(self, hand: Sequence[str], worths: Sequence[Worths], first: int = 0, mates: bool = False) -> Plan:
        """Swaps cards between the races from `first` on while that gains. `mates` counts how teammates get on."""
        plan, size = list(hand), self.team_size
        improved = True
        while improved:
            improved = False
            for i in range(first * size, len(plan)):
                here = worths[i // size]
                for j in range(i - i % size + size, len(plan)):
                    there, a, b = worths[j // size], plan[i], plan[j]
                    gain = here[b] + there[a] - here[a] - there[b]
                    if mates and size > 1:
                        gain += self.bond(i // 2, b, plan[i ^ 1]) - self.bond(i // 2, a, plan[i ^ 1])
                        gain += self.bond(j // 2, a, plan[j ^ 1]) - self.bond(j // 2, b, plan[j ^ 1])
                    if gain > 1e-9:
                        plan[i], plan[j], improved = b, a, True
        return plan

    def bond(self, race: int, one: str, other: str) -> float:
        return self.closeness * (self.effects[race][one][other] + self.effects[race][other][one])

    def edges(self, player: int, hand: Sequence[str], guesses: Sequence[Sequence[Plan]]) -> list[Worths]:
        """By race, what each card gains on the mean rival. Each guess holds a plan for every rival."""
        edges: list[Worths] = []
        rivals, weight = len(guesses[0]), self.closeness / len(guesses)
        for race, (worths, effect) in enumerate(zip(self.worths, self.effects, strict=True)):
            met = [card for plans in guesses for plan in plans for card in self.team(plan, race)]
            edges.append(
                {
                    card: worths[card]
                    + self.skill(player, race, card)
                    + weight * sum([effect[card][e] - effect[e][card] / rivals for e in met])
                    for card in hand
                }
            )
        return edges

    # Judging a table

    def points(self, plans: Sequence[Plan], first: int = 0) -> list[float]:
        """What each player can expect from the races from `first` on, counting who meets whom."""
        points = [0.0] * len(plans)
        for race in range(first, len(self.worths)):
            met = [card for plan in plans for card in self.team(plan, race)]
            for index, card in enumerate(met):
                player, effect = index // self.team_size, self.effects[race][card]
                points[player] += self.worths[race][card] + self.skill(player, race, card)
                points[player] += self.closeness * sum([effect[other] for other in met])
        return points

    def chances(self, scores: Sequence[int], points: Sequence[float], first: int = 0) -> list[float]:
        """Each player's chance of winning, with `points` expected from the races from `first` on. A tie is split."""
        totals = [score + expected for score, expected in zip(scores, points, strict=True)]
        best = max(totals)
        if variance := sum(self.variances[first:]):
            weights = [exp(SHARPNESS * (total - best) / sqrt(variance)) for total in totals]
        else:
            weights = [float(total == best) for total in totals]
        whole = sum(weights)
        return [weight / whole for weight in weights]


def jitter(worths: Sequence[Worths], hand: Sequence[str], rng: Random, whim: float) -> list[Worths]:
    return [{card: race[card] + (rng.random() - rng.random()) * 2.45 * whim for card in hand} for race in worths]


def appeal(races: Sequence[Worths]) -> Worths:
    """How far each card is above the ordinary, in the better half of the races, since its owner picks its race."""
    means = [sum(worths.values()) / len(worths) for worths in races]
    found = {}
    for card in races[0]:
        leads = sorted(worths[card] - mean for worths, mean in zip(races, means, strict=True))
        better = leads[len(leads) // 2 :]
        found[card] = sum(better) / len(better)
    return found
