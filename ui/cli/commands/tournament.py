"""`magical-athlete tournament`: whole games between bots, with the seats rotated."""

import argparse
import json
from collections.abc import Sequence
from functools import partial
from typing import Any

from ui.cli import jobs
from ui.cli.errors import BadInput
from ui.cli.parsing import Commands, positive_number


def register(commands: Commands) -> None:
    parser = commands.add_parser("tournament", help="play whole games between bots and see who wins")
    parser.add_argument(
        "--bots", metavar="A,B,...", required=True, help="2 to 8 seats, each random, steady or champion"
    )
    parser.add_argument("--games", metavar="N", type=positive_number, default=100, help="default 100")
    jobs.add_edition_options(parser)
    jobs.add_options(parser)
    parser.add_argument("--json", action="store_true", help="print the shares as JSON")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    result = tournament(_read_bots(args.bots), args.games, args.seed, args.jobs, jobs.edition(args))
    if args.json:
        print(json.dumps(result))
        return 0
    rows = [
        (row["bot"], f"{row['win_share']:.1%}", "{:.1%} to {:.1%}".format(*row["interval"])) for row in result["bots"]
    ]
    jobs.print_table(("Bot", "Wins", "95% interval"), rows)
    games = f"{args.games:,} game{'s' * (args.games > 1)}"
    print(f"\n{games}, seats rotated. A tie is split, and an even share is {1 / len(rows):.1%}.")
    return 0


def _read_bots(text: str) -> list[str]:
    from engine import Field, Invalid
    from engine.game.setup import BOT_LEVELS, MAX_PLAYERS, MIN_PLAYERS

    try:
        bots = [Field(name, "--bots").one_of(BOT_LEVELS, "bot") for name in text.replace(",", " ").split()]
    except Invalid as error:
        raise BadInput(str(error)) from None
    if not MIN_PLAYERS <= len(bots) <= MAX_PLAYERS:
        raise BadInput(
            f"--bots: a game needs {MIN_PLAYERS} to {MAX_PLAYERS} bots, not {len(bots)}; try champion,steady"
        )
    return bots


def tournament(
    bots: Sequence[str], games: int, seed: int, processes: int, edition: tuple[str, int] | None = None
) -> dict[str, Any]:
    from engine.bots.match import interval, tournament_game

    wins = [0.0] * len(bots)
    for shares in jobs.run_parts(partial(tournament_game, bots, seed, edition), games, processes, "Playing"):
        wins = [so_far + share for so_far, share in zip(wins, shares, strict=True)]
    rows = [
        {"bot": bot, "win_share": won / games, "interval": interval(won / games, games)}
        for bot, won in zip(bots, wins, strict=True)
    ]
    return {"games": games, "bots": rows}
