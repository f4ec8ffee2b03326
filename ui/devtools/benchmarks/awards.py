"""`benchmark awards`: what a feat must come to before it is rare, and how often each award is then given."""

import argparse
from collections import Counter
from functools import partial

from ui.cli import jobs
from ui.cli.parsing import Commands, positive_number

RARE = 0.1  # of games


def register(commands: Commands) -> None:
    parser = commands.add_parser("awards", help="how unusual a game must be for each award")
    parser.add_argument("--games", metavar="N", type=positive_number, default=400, help="for each table (default 400)")
    jobs.add_options(parser)
    parser.set_defaults(run=run)


def feats(players: int, seed: int, number: int) -> tuple[dict[str, int], list[str]]:
    """A game's best of each kind, and the awards that it was given."""
    from engine import Seat, Setup
    from engine.bots.match import play_game
    from ui.app.story.awards import awards, records

    game = play_game(Setup((Seat(bot="steady"),) * players), f"{seed} {players} {number}")
    best = {kind: award.amount for kind, award in records(game.setup, game.events).items()}
    return best, [award.kind for award in awards(game.setup, game.events)]


def run(args: argparse.Namespace) -> int:
    from ui.app.story.awards import FIELDS, RARE_FROM

    rows = []
    for players in FIELDS:
        games = list(jobs.run_parts(partial(feats, players, args.seed), args.games, args.jobs, "Playing"))
        given, cells = Counter(kind for _, kinds in games for kind in kinds), []
        for kind in RARE_FROM:
            sign = -1 if kind == "sprint" else 1
            ranked = sorted((sign * best.get(kind, 99 * (sign < 0)) for best, _ in games), reverse=True)
            cells.append(f"{sign * (ranked[int(RARE * len(games))] + 1)} ({given[kind] / len(games):.0%})")
        rows.append((str(players), *cells, f"{sum(bool(kinds) for _, kinds in games) / len(games):.0%}"))
    print(f"What at most {RARE:.0%} of {args.games:,} steady bots' games reach, and (how often the award is given).")
    jobs.print_table(("Racers", *RARE_FROM, "Any award"), rows)
    return 0
