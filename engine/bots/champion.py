"""The champion bot: it tries its options in playouts, and keeps the one that wins the game most often."""

from random import Random

from engine.bots import steady
from engine.bots.ground import stalled
from engine.bots.picks import LineUp, draft_tryout
from engine.bots.playouts import race_tryout
from engine.bots.search import Hurry, Search, Tryout, never
from engine.game import Answer, Game
from engine.game.questions import index_of

# Playouts for one choice with four racers. A fuller track gets fewer, so that any takes about as long.
PLAYOUTS = {"draft": 3000, "line-up": 1800, "race": 1000}
CONVINCING = 0.4  # standard errors, to depart from habit
SHORTLIST = 5  # line-ups worth running; a team of two has up to 28


def answer(sight: Game, player: int, rng: Random, hurry: Hurry = never, effort: float = 1.0) -> Answer:
    """`effort` scales the number of playouts."""
    options = distinct_options(sight, player)
    # Holding a race up can pay, in stars or in a rival's lost prize, but it is no fun to sit through.
    if len(options) == 1 or (sight.choosing and stalled(sight.choosing.race)):
        return steady.answer(sight, player, rng)
    if sight.position.phase == "line-up":
        line_up = LineUp(sight.setup, sight.position, player, options, rng)
        options = sorted(options, key=line_up.promise, reverse=True)[:SHORTLIST]
        tryout: Tryout = line_up.tryout
        habit = 0
    else:
        tryout, habit = tryout_for(sight, player, rng), index_of(steady.answer(sight, player, rng), options)
    return options[Search(tryout, options, budget(sight, effort), rng, hurry).choice(habit, CONVINCING)]


def same_as(sight: Game, option: Answer) -> Answer:
    """Unless it is fixed, the order of a team only settles ties, so one order stands for both."""
    return tuple(sorted(option)) if isinstance(option, tuple) and not sight.setup.fixed_order else option


def distinct_options(sight: Game, player: int) -> list[Answer]:
    return [option for option in sight.questions[player].options if same_as(sight, option) == option]


def tryout_for(sight: Game, player: int, rng: Random) -> Tryout:
    if sight.choosing:
        return race_tryout(sight, player, rng)
    if sight.position.phase == "draft":
        return draft_tryout(sight.setup, sight.position, player)
    return LineUp(sight.setup, sight.position, player, distinct_options(sight, player), rng).tryout


def budget(sight: Game, effort: float) -> int:
    racers = max(4, sight.setup.players * sight.setup.team_size)
    return max(1, int(PLAYOUTS["race" if sight.choosing else sight.position.phase] * effort * 4 / racers))
