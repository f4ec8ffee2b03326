"""`magical-athlete benchmark calibration`: whether things given 30% happen 30% of the time."""

import argparse
from bisect import bisect
from collections import defaultdict
from functools import partial
from random import Random

from ui.cli import jobs
from ui.cli.parsing import Commands, positive_number

EDGES = (0, 5, 15, 25, 35, 50, 70, 90, 100)  # per cent
KINDS = ("First place", "Second place", "Winning the game")

Claim = tuple[str, float, float]  # the kind, the chance given, and how it turned out


def register(commands: Commands) -> None:
    parser = commands.add_parser("calibration", help="the odds shown to players against what then happens")
    parser.add_argument("--games", metavar="N", type=positive_number, default=1200, help="default 1200")
    jobs.add_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from engine.bots.match import interval

    bands: dict[tuple[str, int], list[tuple[float, float]]] = defaultdict(list)
    for claims in jobs.run_parts(partial(claims_in_game, args.seed), args.games, args.jobs, "Playing"):
        for kind, given, outcome in claims:
            bands[kind, bisect(EDGES[1:-1], 100 * given)].append((given, outcome))
    print(f"{args.games:,} games of 2 to 6 steady bots, each judged at one random turn.")
    for kind in KINDS:
        rows = []
        for band in range(len(EDGES) - 1):
            if cases := bands[kind, band]:
                given, happened = (sum(column) / len(cases) for column in zip(*cases, strict=True))
                name, span = (
                    "{} to {}%".format(*EDGES[band:]),
                    "{:.1%} to {:.1%}".format(*interval(happened, len(cases))),
                )
                rows.append((name, f"{len(cases):,}", f"{given:.1%}", f"{happened:.1%}", span))
        print()
        jobs.print_table((kind, "Cases", "Given", "Happened", "95% interval"), rows)
    return 0


def claims_in_game(seed: int, number: int) -> list[Claim]:
    from engine import Seat, Setup
    from engine.bots.advice import chances, odds
    from engine.bots.match import play_game, win_shares

    setup, rng = Setup((Seat(bot="steady"),) * (2 + number % 5)), Random(f"{seed} {number} judge")
    game = play_game(setup, f"{seed} {number}")
    won = win_shares(game.position.scores)
    # Once a game: its turns all share one winner, and the intervals hold only for cases that are independent.
    race = rng.randrange(setup.races)
    turns = [mark for mark in game.marks if mark.position.race and mark.position.races_run == race]
    end = next(i for i in range(turns[-1].events, len(game.events)) if game.events[i].kind == "race-end")
    places = {(event.racer, event.number) for event in game.events[turns[0].events : end] if event.kind == "place"}
    position = rng.choice(turns).position
    claims: list[Claim] = [(KINDS[2], *pair) for pair in zip(chances(setup, position, rng), won, strict=True)]
    for racer, given in odds(setup, position, rng).items():
        claims += [(KINDS[place], given[place], (racer, place + 1) in places) for place in (0, 1)]
    return claims
