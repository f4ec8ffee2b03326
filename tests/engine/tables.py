"""Sets up games, and plays them at random or to order."""

import json
from pathlib import Path
from random import Random

from engine import Game, Seat, Setup, View
from engine.formats.record import checksum

SAMPLES = Path(__file__).parents[1] / "samples"
# Nothing here changes a roll or moves another racer, so long as each says no.
QUIET = (
    *("alchemist", "cheerleader", "dicemonger", "duelist", "flip-flop", "hypnotist", "legs", "magician"),
    *("rocket-scientist", "suckerfish", "third-wheel", "twin"),
)


def table(players, **options):
    return Setup((Seat(),) * players, **options)


def view(game):
    return View(game.setup, game.events)


def told(game, kind, *fields):
    """One field, or a tuple of several, from each event of a kind."""
    rows = [tuple(getattr(event, field) for field in fields) for event in game.events if event.kind == kind]
    return [row[0] for row in rows] if len(fields) == 1 else rows


def enter_at_random(game, random):
    if game.chance:
        game.enter(None, random.choice(game.chance.options))
    else:
        question = random.choice(list(game.questions.values()))
        game.enter(question.player, random.choice(question.options))


def play_at_random(setup, seed, until=lambda game: False):
    game, random = Game(setup), Random(seed)
    while not (game.over or until(game)):
        enter_at_random(game, random)
    return game


def roll(game, *faces):
    """Rolls these dice. Before and after each, players throw when asked to and decline every power."""
    for face in faces:
        _decline(game)
        game.enter(None, face)
    _decline(game)


def _decline(game):
    while game.position.phase in ("start", "race") and game.questions:
        (question,) = game.questions.values()
        game.enter(question.player, False if question.options[-1] is False else question.options[0])


def drafted(setup, cards=QUIET):
    """A game in which seat 0 won the roll-off, `cards` came up first, and everyone took the first card on offer."""
    game = Game(setup)
    roll(game, 6, *[1] * (setup.players - 1))
    while game.position.phase == "draft":
        if game.chance:
            game.enter(None, next(card for card in (*cards, *game.chance.options) if card in game.chance.options))
        else:
            (question,) = game.questions.values()
            game.enter(question.player, question.options[0])
    return game


def line_up(game):
    """Everyone races the racers they drafted earliest."""
    for player, question in list(game.questions.items()):
        if question.kind == "line-up":
            game.enter(player, question.options[0])


def resealed(record):
    """A changed record as text, with a checksum that fits it."""
    return json.dumps(record | {"check": checksum(record)})
