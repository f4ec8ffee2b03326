"""`magical-athlete benchmark strength`: how often each bot beats the weaker ones."""

import argparse

from ui.cli import jobs
from ui.cli.commands.tournament import tournament
from ui.cli.parsing import Commands, positive_number

# The seats, the least share of wins wanted for the first, and how many games to play for each 100 asked for.
MATCHES = (
    (("steady", "random", "random", "random"), 0.63, 1000),
    (("champion", "random", "random", "random"), 0.68, 40),
    (("champion", "steady", "steady", "steady"), 0.30, 100),
    (("champion", "steady"), 0.56, 30),
)


def register(commands: Commands) -> None:
    parser = commands.add_parser("strength", help="the bots' shares of wins against each other")
    parser.add_argument(
        "--games",
        metavar="N",
        type=positive_number,
        default=400,
        help="of champion against three steady; the other matches are in proportion (default 400)",
    )
    jobs.add_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    rows = []
    for bots, least, proportion in MATCHES:
        games = max(1, args.games * proportion // 100)
        first = tournament(bots, games, args.seed, args.jobs)["bots"][0]
        share, (low, high) = first["win_share"], first["interval"]
        verdict = "met" if share >= least and low > 1 / len(bots) else "MISSED"
        name = f"{bots[0]} against {len(bots) - 1} {bots[1]}"
        rows.append(
            (name, f"{games:,}", f"{share:.1%}", f"{low:.1%} to {high:.1%}", f"at least {least:.0%}: {verdict}")
        )
    jobs.print_table(("Match", "Games", "Wins", "95% interval", "Target"), rows)
    return 0
