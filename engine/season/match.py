"""Whole seasons played by a bot, and the figures by which the mode is tuned."""

from collections import Counter
from collections.abc import Iterable
from random import Random
from typing import Any, NamedTuple

from engine.bots import decide
from engine.game import Game
from engine.season.deal import SEEDS, Ticket, race_luck
from engine.season.manager import MANAGERS, Manager
from engine.season.raceday import ME, finish_of, todays_game
from engine.season.rules import moves, play
from engine.season.state import Season


class Played(NamedTuple):
    won: bool
    days: int
    points: int
    stable: tuple[str, ...]  # every racer that was ever in it
    shown: tuple[str, ...]  # the kinds of offer
    taken: tuple[str, ...]


def run_race(season: Season, manager: Manager) -> Game:
    game, luck = todays_game(season), race_luck(season.ticket.id, season.today)
    luck.draw(game)
    while not game.over:
        ((seat, question),) = game.questions.items()
        if len(question.options) == 1:
            game.enter(seat, question.options[0])
        elif seat == ME:
            game.enter(seat, manager.answer(season, game.sight(seat)))
        else:
            game.enter(seat, decide(game.setup.seats[seat].bot, game.sight(seat), seat, Random(luck.salt(game, seat))))
        luck.draw(game)
    return game


def play_season(ticket: Ticket, bot: str) -> tuple[Season, list[str]]:
    """How it ended, and the kinds of offer that were shown on the way."""
    season, manager, shown = Season.opening(ticket), MANAGERS[bot](Random(f"{ticket.id} whims")), list[str]()
    while season.phase != "over":
        if season.phase == "offer":
            shown += [move.what for move in moves(season)]
        season = play(season, finish_of(run_race(season, manager)) if season.entered else manager.move(season))
    return season, shown


def numbered_season(bot: str, league: int, seed: int, number: int) -> Played:
    season, shown = play_season(Ticket(Random(f"{seed} {number}").randrange(SEEDS), league), bot)
    taken = tuple(offer.kind for _, offer in season.taken)
    return Played(season.won, season.today, season.points, season.stable + season.sold, tuple(shown), taken)


def figures(played: Iterable[Played]) -> dict[str, Any]:
    """All are counts."""
    seasons = won = points = 0
    lost_on, shown, taken, racers = Counter[int](), Counter[str](), Counter[str](), Counter[str]()
    for each in played:
        seasons, won, points = seasons + 1, won + each.won, points + each.points
        shown.update(each.shown)
        taken.update(each.taken)
        racers.update(each.stable * each.won)
        lost_on[each.days] += not each.won
    return {
        "seasons": seasons,
        "won": won,
        "points": points,
        "lost_on_day": {str(day): count for day, count in sorted(lost_on.items()) if count},
        "offers": {kind: {"shown": shown[kind], "taken": taken[kind]} for kind in sorted(shown)},
        "winning_stables": dict(racers.most_common()),
    }
