"""What the page can show a person: odds, hints and each player's chance of winning."""

from random import Random

from engine.bots.habits import Habits
from engine.game import Answer, Game, Position, Setup
from engine.race import play_out

ODDS_PLAYOUTS = 400


def odds(position: Position, rng: Random, playouts: int = ODDS_PLAYOUTS) -> dict[str, tuple[float, float]]:
    """Each racer's chance of first and of second place in the race under way."""
    if position.race is None:
        return {}
    places = {racer.id: [0, 0] for racer in position.race.racers}
    for _ in range(playouts):
        race = position.race.copy()
        race.director = Habits(rng)
        play_out(race)
        for place, racer in enumerate(race.finished):
            places[racer.id][place] += 1
    return {racer: (first / playouts, second / playouts) for racer, (first, second) in places.items()}


def chances(setup: Setup, position: Position, rng: Random) -> list[float]:
    """Each player's chance of winning the game."""
    best = max(position.totals)
    weights = [float(total == best) if position.phase == "over" else 1.3 ** (total - best) for total in position.totals]
    return [weight / sum(weights) for weight in weights]


def hint(sight: Game, player: int, rng: Random) -> list[tuple[Answer, float]]:
    """Every option of the open question with the chance of winning the game after it, best first."""
    chance = chances(sight.setup, sight.position, rng)[player]
    return [(option, chance) for option in sight.questions[player].options]
