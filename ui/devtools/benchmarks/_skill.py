"""One race in which the champion makes a given racer's choices, and what they were worth."""

from random import Random
from statistics import fmean

from engine.bots import champion, steady
from engine.bots.playouts import outlook, play_on, race_tryout
from engine.game import Answer, Game, Seat, Setup

SETUP = Setup((Seat(bot="steady"),) * 4)
RERUNS = 60  # of each departure from habit, with fresh dice, since the search's own flatter its choice


def gain_in_race(seed: int, trials: list[tuple[str, str]], number: int) -> tuple[tuple[str, str], float, float]:
    """The trial, the chance of winning the game that seat 0's choices add, and the chance that one point adds."""
    racer, track = trial = trials[number]
    rng = Random(f"{seed} {number}")
    race = rng.choice([at for at, each in enumerate(SETUP.tracks) if each == track])
    game, gain, point = Game(SETUP), 0.0, None
    while game.position.races_run <= race and not game.over:
        if point is None and racer in game.position.line_up:
            point = worth_of_a_point(game, rng)
        if game.chance:
            game.enter(None, racer if racer in game.chance.options else rng.choice(game.chance.options))
            continue
        player = next(iter(game.questions))
        sight = game.sight(player)
        choice = rigged_choice(sight, player, racer, race, rng)
        if player == 0 and point is not None:
            habit, choice = choice, champion.answer(sight, player, rng)
            if choice != habit:
                tryout = race_tryout(sight, player, rng)
                gain += fmean(ours - theirs for ours, theirs in (tryout((choice, habit), rng) for _ in range(RERUNS)))
        game.enter(player, choice)
    return trial, gain, point or 0.0


def rigged_choice(sight: Game, player: int, racer: str, race: int, rng: Random) -> Answer:
    """Steady's, except that seat 0 drafts the racer and runs it in that race."""
    question = sight.questions[player]
    wanted = racer if question.kind == "draft" else (racer,)
    if sight.choosing or wanted not in question.options:
        return steady.answer(sight, player, rng)
    if player == 0 and (question.kind == "draft" or sight.position.races_run == race):
        return wanted
    return rng.choice([option for option in question.options if option != wanted])


def worth_of_a_point(game: Game, rng: Random) -> float:
    chances = outlook(SETUP, game.position, rng)
    endings = [play_on(SETUP, game.position, rng).scores for _ in range(RERUNS)]
    return fmean(chances((mine + 1, *rest))[0] - chances((mine, *rest))[0] for mine, *rest in endings)
