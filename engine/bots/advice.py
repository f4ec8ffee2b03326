"""What the page can show a person: odds, hints and each player's chance of winning."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from engine.bots import steady
from engine.bots.champion import budget, distinct_options, same_as, tryout_for
from engine.bots.forecast import Forecast, appeal
from engine.bots.picks import Draft
from engine.bots.playouts import outlook, play_on, race_endings
from engine.bots.search import Hurry, Search, never
from engine.game import Answer, Game, Position, Setup
from engine.game.questions import index_of

ODDS_PLAYOUTS = 600  # a standard error of at most 2 points in 100
CHANCE_PLAYOUTS = 150
CHANCE_DRAFTS = 40
REASON_PLAYOUTS = 30
SETTLED = 0.005  # a chance that would be shown as 0%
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


class Hint(NamedTuple):
    worths: list[tuple[Answer, float]]  # every option with the chance of winning the game after it, best first
    reason: str  # for the first: "lost", "won" or "close", or else what `_reason` gives


def hint(sight: Game, player: int, rng: Random, hurry: Hurry = never, effort: float = 1.0) -> Hint:
    options = sight.questions[player].options
    if len(options) == 1:
        return Hint([(options[0], chances(sight.setup, sight.position, rng)[player])], "close")
    distinct = distinct_options(sight, player)
    playouts = budget(sight, effort * (2 if len(distinct) > MANY else 1))
    search = Search(tryout_for(sight, player, rng), distinct, playouts, rng, hurry)
    worths = search.worths()
    best, *others = sorted(range(len(distinct)), key=lambda index: (index != search.best, -worths[index]))
    if max(worths) < SETTLED or min(worths) > 1 - SETTLED:  # so the best is whatever races best
        reason = "lost" if max(worths) < SETTLED else "won"
        best = index_of(same_as(sight, steady.answer(sight, player, rng)), distinct)
    elif not others or search.choice(others[0]) != best:
        reason = "close"
    else:
        reason = _reason(sight, player, distinct[best], distinct[others[0]], rng)
    ranks = {at: index_of(same_as(sight, option), distinct) for at, option in enumerate(options)}
    order = sorted(ranks, key=lambda at: (ranks[at] != best, -worths[ranks[at]]))
    return Hint([(options[at], worths[ranks[at]]) for at in order], reason)


def _reason(sight: Game, player: int, best: Answer, second: Answer, rng: Random) -> str:
    """What the best option has over the next."""
    if sight.choosing:
        scores = sight.choosing.race.scores
        rival = max((seat for seat in range(len(scores)) if seat != player), key=scores.__getitem__)
        gains = {"prize": 0.0, "points": 0.0, "rival": 0.0}
        for _ in range(REASON_PLAYOUTS):
            for sign, race in zip((1, -1), race_endings(sight, (best, second), rng), strict=True):
                points = sum(racer.points for racer in race.racers if racer.player == player)
                gains["prize"] += sign * (race.scores[player] - points)
                gains["points"] += sign * points
                gains["rival"] -= sign * race.scores[rival]
        return max(gains, key=gains.__getitem__)
    forecast = Forecast(sight.setup, sight.position)
    if isinstance(best, tuple) and isinstance(second, tuple):
        now = forecast.worths[0]
        return "suits" if sum(now[card] for card in best) >= sum(now[card] for card in second) else "saves"
    return "strong" if best == max(sight.position.face_up, key=appeal(forecast.worths).__getitem__) else "fits"


def _chances_in_draft(setup: Setup, position: Position, rng: Random) -> list[float]:
    if position.first_drafter is None:
        return [1 / setup.players] * setup.players
    forecast = Forecast(setup, position)
    appeals, found = appeal(forecast.worths), []
    for _ in range(CHANCE_DRAFTS):
        plans = forecast.guess(Draft(setup, position, appeals, rng).hands(), rng)
        found.append(forecast.chances(position.scores, forecast.points(plans)))
    return _mean(found)


def _mean(rows: Sequence[Sequence[float]]) -> list[float]:
    return [sum(column) / len(rows) for column in zip(*rows, strict=True)]
