"""The champion bot: it tries its options in playouts, and keeps the one that wins the game most often."""

from collections.abc import Sequence
from random import Random
from typing import cast

from engine.bots import steady
from engine.bots.habits import stalled
from engine.bots.picks import LineUp, draft_trial
from engine.bots.playouts import race_trial
from engine.bots.search import Hurry, Search, Trial, never
from engine.game import Answer, Game
from engine.game.questions import index_of

# Playouts for one choice with four racers. A fuller track gets fewer, so that any takes about as long.
PLAYOUTS = {"draft": 500, "line-up": 800, "race": 1000}
SHORTLIST = 4  # line-ups worth running; a team of two has up to 56


def answer(sight: Game, player: int, rng: Random, hurry: Hurry = never, effort: float = 1.0) -> Answer:
    """`effort` scales the number of playouts."""
    options, habit = sight.questions[player].options, steady.answer(sight, player, rng)
    # Holding a race up can pay, in stars or in a rival's lost prize, but it is no fun to sit through.
    if len(options) == 1 or (sight.choosing and stalled(sight.choosing.race)):
        return habit
    if sight.position.phase == "line-up":
        teams = [t for t in cast(Sequence[tuple[str, ...]], options) if sight.setup.fixed_order or t[0] <= t[-1]]
        line_up = LineUp(sight.setup, sight.position, player, teams, rng)
        options = tuple(sorted(teams, key=line_up.promise, reverse=True)[:SHORTLIST])
        trial: Trial = line_up.trial
        habit = options[0]
    else:
        trial = trial_for(sight, player, rng)
    return options[Search(trial, options, budget(sight, effort), rng, hurry).choice(index_of(habit, options))]


def trial_for(sight: Game, player: int, rng: Random) -> Trial:
    if sight.choosing:
        return race_trial(sight, player, rng)
    if sight.position.phase == "draft":
        return draft_trial(sight.setup, sight.position, player)
    return LineUp(sight.setup, sight.position, player, sight.questions[player].options, rng).trial


def budget(sight: Game, effort: float) -> int:
    racers = max(4, sight.setup.players * sight.setup.team_size)
    return max(1, int(PLAYOUTS["race" if sight.choosing else sight.position.phase] * effort * 4 / racers))
