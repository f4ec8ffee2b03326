"""What the page can show a person: odds, hints and each player's chance of winning."""

from collections.abc import Sequence
from random import Random

from engine.bots.champion import budget, distinct_options, same_as, tryout_for
from engine.bots.forecast import Forecast, appeal
from engine.bots.picks import Draft
from engine.bots.playouts import outlook, play_on
from engine.bots.search import Hurry, Search, never
from engine.game import Answer, Game, Position, Setup
from engine.game.questions import index_of

ODDS_PLAYOUTS = 600  # a standard error of at most 2 points in 100
CHANCE_PLAYOUTS = 150
CHANCE_DRAFTS = 40
MANY = 12  # options, beyond which a hint needs more playouts to say something of each


def odds(
    setup: Setup, position: Position, rng: Random, playouts: int = ODDS_PLAYOUTS
) -> dict[str, tuple[float, float]]:
    """Each racer's chance of first and of second place. Empty unless a race has been lined up."""
    places = {racer: [0, 0] for racer in position.line_up}
    for _ in range(playouts if places else 0):
        for place, racer in enumerate(play_on(setup, position, rng).finished):
            places[racer.id][place] += 1
    return {racer: (first / playouts, second / playouts) for racer, (first, second) in places.items()}


def chances(setup: Setup, position: Position, rng: Random) -> list[float]:
    """Each player's chance of winning the game, from any position. A tie is split."""
    if position.phase == "draft":
        return _chances_in_draft(setup, position, rng)
    after = outlook(setup, position, rng)
    if not position.line_up:
        return after(tuple(position.scores))
    return _mean([after(tuple(play_on(setup, position, rng).scores)) for _ in range(CHANCE_PLAYOUTS)])


def hint(
    sight: Game, player: int, rng: Random, hurry: Hurry = never, effort: float = 1.0
) -> list[tuple[Answer, float]]:
    """Every option of the open question with the chance of winning the game after it, best first."""
    options = sight.questions[player].options
    if len(options) == 1:
        return [(options[0], chances(sight.setup, sight.position, rng)[player])]
    distinct = distinct_options(sight, player)
    playouts = budget(sight, effort * (2 if len(distinct) > MANY else 1))
    worths = Search(tryout_for(sight, player, rng), distinct, playouts, rng, hurry).worths()
    pairs = [(option, worths[index_of(same_as(sight, option), distinct)]) for option in options]
    return sorted(pairs, key=lambda pair: -pair[1])


def _chances_in_draft(setup: Setup, position: Position, rng: Random) -> list[float]:
    if position.first_drafter is None:
        return [1 / setup.players] * setup.players
    forecast = Forecast(setup, position)
    appeals, found = appeal(forecast), []
    for _ in range(CHANCE_DRAFTS):
        plans = [forecast.plan(hand, rng) for hand in Draft(setup, position, appeals, rng).hands()]
        found.append(forecast.chances(position.scores, forecast.points(plans)))
    return _mean(found)


def _mean(rows: Sequence[Sequence[float]]) -> list[float]:
    return [sum(column) / len(rows) for column in zip(*rows, strict=True)]
