"""The steady bot: it answers at once, from habit and the ratings."""

from random import Random

from engine.bots.habits import Habits
from engine.game import Answer, Game
from engine.game.questions import as_answer


def answer(sight: Game, player: int, rng: Random) -> Answer:
    if sight.choosing:
        return as_answer(Habits(rng).choose(*sight.choosing))
    return rng.choice(sight.questions[player].options)
