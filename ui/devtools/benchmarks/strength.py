"""`magical-athlete benchmark strength`: how often each bot beats the weaker ones."""

import argparse

from ui.cli import jobs
from ui.cli.commands.tournament import tournament
from ui.cli.parsing import Commands, positive_number

# The seats, the least share of wins wanted for the first, and the games needed to tell.
MATCHES = (
    (("steady", "random", "random", "random"), 0.63, 4000),
    (("champion", "random", "random", "random"), 0.72, 1500),
    (("champion", "steady", "steady", "steady"), 0.43, 600),
    (("champion", "steady"), 0.56, 60),
)


def register(commands: Commands) -> None:
    parser = commands.add_parser("strength", help="the bots' shares of wins against each other")
    parser.add_argument(
        "--percent", metavar="P", type=positive_number, default=100, help="of the usual number of games (default 100)"
    )
    jobs.add_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    rows = []
    for bots, least, usual in MATCHES:
        games = max(1, usual * args.percent // 100)
        first = tournament(bots, games, args.seed, args.jobs)["bots"][0]
        share, (low, high) = first["win_share"], first["interval"]
        verdict = "met" if share >= least and low > 1 / len(bots) else "MISSED"
        name = f"{bots[0]} against {len(bots) - 1} {bots[1]}"
        rows.append(
            (name, f"{games:,}", f"{share:.1%}", f"{low:.1%} to {high:.1%}", f"at least {least:.0%}: {verdict}")
        )
    jobs.print_table(("Match", "Games", "Wins", "95% interval", "Target"), rows)
    return 0
