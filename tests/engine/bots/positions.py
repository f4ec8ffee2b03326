"""Games that begin wherever a test needs them to."""

from engine import POWERS, Game
from engine.game import Mark, Position
from engine.game.steps import new_race
from tests.engine.tables import table


def last_race(spaces, track="mild", scores=None, teams=False, deck=None, winners=(), edition="2025"):
    """A one-race game (prizes 3 and 1) with racers on these spaces, the first about to take its turn.

    With a list in place of the spaces, everyone is on Start and the before-race steps are still to come.
    """
    cards = list(spaces)
    players = len(cards) // 2 if teams else len(cards)
    setup = table(players, races=1, tracks=(track,) * 4, pairs=teams and players == 3, edition=edition)
    position = Position(
        deck=deck or [card for card in POWERS if card not in cards],
        hands=[[] for _ in range(players)],
        scores=scores or [0] * players,
        phase="start",
        first_drafter=0,
        picks=setup.picks,
        winners=list(winners),
        starter=0,
        line_up=cards,
    )
    if isinstance(spaces, dict):
        position.phase, position.race = "race", new_race(setup, position, cards, 0)
        for racer in position.race.racers:
            racer.at = racer.best = spaces[racer.id]
    return Game(setup, (), Mark(0, 0, position))


def throw(game, face):
    (question,) = game.questions.values()
    assert question.kind == "roll"
    game.enter(question.player, True)
    game.enter(None, face)
    return game
