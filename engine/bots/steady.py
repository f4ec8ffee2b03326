"""The steady bot: it answers at once, from habit and the ratings."""

from random import Random

from engine.bots.forecast import Forecast, appeal
from engine.bots.habits import Habits
from engine.game import Answer, Game
from engine.game.questions import as_answer


def answer(sight: Game, player: int, rng: Random) -> Answer:
    question, position = sight.questions[player], sight.position
    if sight.choosing:
        return as_answer(Habits(rng).choose(*sight.choosing))
    if question.kind == "roll":
        return question.options[0]
    forecast = Forecast(sight.setup, position)
    if question.kind == "draft":
        return max(position.face_up, key=appeal(forecast.worths).__getitem__)
    return tuple(forecast.team(forecast.plan(position.hands[player], rng), 0))
