"""Looking back on one player's game: their best and costliest choices, and what the dice did.

Each figure is a change in the chance of winning the game, judged by what the player could know at the time.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import sqrt
from random import Random
from typing import NamedTuple

from engine.bots import steady
from engine.bots.champion import budget, distinct_options, same_as, tryout_for
from engine.bots.search import Hurry, Search, lead_and_error, never
from engine.game import Answer, Game, Position, Question
from engine.game.questions import index_of

RERUNS = 120
CLEAR = 3.0  # standard errors, since a game has some twenty choices to pick a fluke from
SLIGHT = 0.02  # the forecast of later races can't be trusted below this
SLIGHT_LUCK = 0.1


class Judgement(NamedTuple):
    other: Answer  # the best of the options not taken
    lead: float  # over that one
    error: float
    gain: float  # over the steady bot's habit, which is what every chance assumes


class Choice(NamedTuple):
    events: int  # how many had been told when it was asked
    race: int  # 0 in the draft
    question: Question
    chosen: Answer
    other: Answer
    lead: float


class Coaching(NamedTuple):
    """Each is None where it is within the noise."""

    best: Choice | None
    costliest: Choice | None
    dice: float | None


def choices(game: Game, player: int) -> Iterator[tuple[Game, Answer]]:
    """The game as it stood at each of this player's real choices, and the answer given."""
    for index in range(game.marks[0].entries, len(game.entries)):
        if game.entries[index].player == player and len(distinct_options(then := game.before(index), player)) > 1:
            yield then, game.entries[index].value


def races(game: Game) -> list[tuple[Position, Position]]:
    """Each finished race, as it was lined up and as it ended."""
    turns = [mark.position for mark in game.marks if mark.position.phase != "race"]
    return [(start, end) for start, end in pairwise(turns) if start.phase == "start"]


def judge(sight: Game, player: int, chosen: Answer, rng: Random, hurry: Hurry = never) -> Judgement:
    """The best other option is found with some luck and measured with fresh luck, or it would be flattered."""
    options, tryout = distinct_options(sight, player), tryout_for(sight, player, rng)
    taken = index_of(same_as(sight, chosen), options)
    habit = index_of(same_as(sight, steady.answer(sight, player, rng)), options)
    rest = [index for index in range(len(options)) if index != taken]
    other = rest[0]
    if len(rest) > 1:
        other = rest[Search(tryout, [options[index] for index in rest], budget(sight, 0.1), rng, hurry).best]
    results: dict[int, list[float]] = {index: [] for index in (taken, other, habit)}
    for _ in range(RERUNS):
        for column, result in zip(results.values(), tryout([options[index] for index in results], rng), strict=True):
            column.append(result)
        if hurry():
            break
    lead, error = lead_and_error(results[taken], results[other])
    return Judgement(options[other], lead, error, lead_and_error(results[taken], results[habit])[0])


def sum_up(player: int, judged: Sequence[tuple[Game, Answer, Judgement]], swings: Sequence[float]) -> Coaching:
    """`swings` has, for each of `races`, the player's chance at its end less that at its start."""
    clear, dice, doubt = [], sum(swings), 0.0
    for then, chosen, (other, lead, error, gain) in judged:
        race = 0 if then.position.phase == "draft" else then.position.races_run + 1
        if abs(lead) > max(SLIGHT, CLEAR * error):
            clear.append(Choice(len(then.events), race, then.questions[player], chosen, other, lead))
        if then.choosing and gain:  # that part of the swing was the player's own doing
            dice, doubt = dice - gain, doubt + error**2
    return Coaching(
        max((choice for choice in clear if choice.lead > 0), key=lambda choice: choice.lead, default=None),
        min((choice for choice in clear if choice.lead < 0), key=lambda choice: choice.lead, default=None),
        dice if abs(dice) > SLIGHT_LUCK + CLEAR * sqrt(doubt) else None,
    )
