"""Whole games between bots."""

from collections.abc import Sequence
from math import sqrt
from random import Random

from engine.bots import decide
from engine.editions import RULES, STANDARD
from engine.game import Game, Seat, Setup
from engine.game.luck import StreamLuck

Z_95 = 1.96


def play_game(setup: Setup, seed: str) -> Game:
    """Every seat must be a bot. The bots' own randomness is kept apart from the dice."""
    game, luck, whims = Game(setup), StreamLuck(Random(f"{seed} luck")), Random(f"{seed} whims")
    while not game.over:
        if game.chance:
            luck.draw(game)
            continue
        player, question = next(iter(game.questions.items()))
        if len(question.options) == 1:
            game.enter(player, question.options[0])
        else:
            game.enter(player, decide(setup.seats[player].bot, game.sight(player), player, whims))
    return game


def win_shares(scores: Sequence[int]) -> list[float]:
    """A tie is split."""
    best = max(scores)
    return [(score == best) / scores.count(best) for score in scores]


def tournament_game(bots: Sequence[str], seed: int, edition: tuple[str, int] | None, number: int) -> list[float]:
    """Each bot's share of the win, in the order given. Each game moves every bot one seat on."""
    printing, rules = edition or (STANDARD.printing, RULES)
    shift = number % len(bots)
    seats = tuple(Seat(bot=bots[seat - shift]) for seat in range(len(bots)))
    shares = win_shares(play_game(Setup(seats, edition=printing, rules=rules), f"{seed} {number}").position.scores)
    return shares[shift:] + shares[:shift]


def interval(share: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays sound for few games and for shares near 0 or 1."""
    pull = Z_95**2 / games
    middle = (share + pull / 2) / (1 + pull)
    reach = Z_95 * sqrt(share * (1 - share) / games + pull / (4 * games)) / (1 + pull)
    return max(0.0, min(share, middle - reach)), min(1.0, max(share, middle + reach))
