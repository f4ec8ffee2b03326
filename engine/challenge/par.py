"""A day's par: what the champion scores in the player's seat. It counts playouts and never looks at a clock."""

from dataclasses import replace
from functools import lru_cache
from random import Random

from engine.bots import champion
from engine.challenge.challenge import Challenge
from engine.game import Game, Seat
from engine.game.questions import index_of

EFFORT = 0.25  # so that a phone has the figure well before its owner has finished


@lru_cache(256)
def par_step(day: str, made: tuple[int, ...]) -> tuple[tuple[int, ...], int | None]:
    """Makes one more choice, since each takes a moment. Gives the choices so far, and the score once there is one."""
    challenge, left = Challenge.of(day), list(made)
    game, seat = challenge.play(lambda asked: asked.options[left.pop(0)] if left else None), challenge.seat
    if seat not in game.questions:
        return made, game.position.totals[seat]
    sight, seats = game.sight(seat), tuple(each if each.bot else Seat("", "champion") for each in game.setup.seats)
    answer = champion.answer(
        Game(replace(game.setup, seats=seats), sight.entries, sight.marks[0]), seat, Random(0), effort=EFFORT
    )
    return (*made, index_of(answer, game.questions[seat].options)), None
