"""Players that need no person: `random`, `steady` and `champion`. See `docs/bots.md`."""

from random import Random

from engine.bots import champion, steady
from engine.game import Answer, Game

__all__ = ["decide"]


def decide(level: str, sight: Game, player: int, rng: Random) -> Answer:
    """Answers `sight.questions[player]`. Pass `game.sight(player)`, which holds only what that seat may see."""
    options = sight.questions[player].options
    if len(options) == 1:
        return options[0]
    if level == "random":
        return rng.choice(options)
    if level == "steady":
        return steady.answer(sight, player, rng)
    if level == "champion":
        return champion.answer(sight, player, rng)
    raise ValueError(f"unknown bot {level!r}")
