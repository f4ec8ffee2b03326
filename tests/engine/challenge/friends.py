"""Games played as the page plays them, an entry at a time."""

from random import Random

from engine import Game, Seat, Setup
from engine.bots import decide
from engine.challenge.challenge import Challenge, deal_of
from engine.challenge.league import Attempt
from engine.game.luck import Luck


def play(setup, luck, bot, rng):
    game = Game(setup)
    luck.draw(game)
    me = [seat.bot for seat in setup.seats].index("")
    while not game.over:
        seat = me if me in game.questions else next(iter(game.questions))
        game.enter(seat, rng.choice(game.questions[me].options) if seat == me else bot(game, seat))
        luck.draw(game)
    return game


def solo(seed, bots=("steady",) * 3, me=0, **options):
    """A champion answers at random here: a challenge must follow whatever it did."""
    seats, rng = [Seat("", bot) for bot in bots], Random(seed)
    seats.insert(me, Seat("Ann"))

    def bot(game, seat):
        return decide(seats[seat].bot.replace("champion", "random"), game.sight(seat), seat, rng)

    return play(Setup(tuple(seats), **options), Luck(seed), bot, rng)


def sent(game):
    challenge = Challenge(deal_of(game))
    return challenge, Attempt.of(challenge, game, 2**40 - 1, "Ann")


def taken(challenge, seed, name="Bob"):
    def bot(game, seat):
        return challenge.answer(game, game.questions[seat], game.choosing)

    return play(challenge.table(name), challenge.luck, bot, Random(seed))


def reply(challenge, seed, name="Bob"):
    return Attempt.of(challenge, taken(challenge, seed, name), Random(seed).getrandbits(40), name)
