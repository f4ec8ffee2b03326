"""Whole games between bots."""

from collections.abc import Sequence
from functools import cache
from random import Random

from engine.bots import decide
from engine.game import Game, Seat, Setup


def play_game(setup: Setup, luck: str, rng: Random) -> Game:
    """Every seat must be a bot. Games with one `luck` turn up the same cards, and each seat rolls the same dice."""
    game, roller = Game(setup), None
    stream = cache(lambda *name: Random(f"{luck} {name}"))
    while not game.over:
        if game.chance:
            game.enter(None, stream(game.chance.kind, game.position.races_run, roller).choice(game.chance.options))
            roller = None
            continue
        player, question = next(iter(game.questions.items()))
        if question.kind == "roll":
            roller = player
            game.enter(player, question.options[0])
        else:
            game.enter(player, decide(setup.seats[player].bot, game.sight(player), player, rng))
    return game


def win_shares(bots: Sequence[str], number: int, seed: int) -> list[float]:
    """Each bot's share of the win in one game of a tournament.

    Each game moves every bot one seat on, and the luck changes once all have sat everywhere, so little of it is left.
    """
    deal, shift = divmod(number, len(bots))
    seats = tuple(Seat(bot=bots[seat - shift]) for seat in range(len(bots)))
    scores = play_game(Setup(seats), f"{seed} {deal}", Random(f"{seed} bots {number}")).position.scores
    best = max(scores)
    return [(score == best) / scores.count(best) for score in scores[shift:] + scores[:shift]]
