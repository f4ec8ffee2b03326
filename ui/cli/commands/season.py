"""`magical-athlete season`: whole seasons, with a bot making every one of the player's choices."""

import argparse
import json
from functools import partial
from typing import Any

from ui.cli import jobs
from ui.cli.errors import BadInput
from ui.cli.parsing import Commands, positive_number


def register(commands: Commands) -> None:
    parser = commands.add_parser("season", help="let a bot play whole seasons and see how many it wins")
    parser.add_argument("--bot", metavar="B", default="champion", help="random, steady or champion (the default)")
    parser.add_argument("--seasons", metavar="N", type=positive_number, default=20, help="default 20")
    parser.add_argument("--league", metavar="L", default="1", help="1 (the default) to 5")
    jobs.add_options(parser)
    parser.add_argument("--details", action="store_true", help="add the figures on days, offers and racers")
    parser.add_argument("--json", action="store_true", help="print the counts as JSON")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from engine import Field, Invalid
    from engine.bots.match import interval
    from engine.season.manager import MANAGERS
    from engine.season.match import figures, numbered_season
    from engine.season.tuning import LEAGUES

    try:
        bot, league = (
            Field(args.bot, "--bot").one_of(MANAGERS, "bot"),
            Field(args.league, "--league").number(1, LEAGUES),
        )
    except Invalid as error:
        raise BadInput(str(error)) from None
    found = figures(
        jobs.run_parts(partial(numbered_season, bot, league, args.seed), args.seasons, args.jobs, "Playing")
    )
    if args.json:
        print(json.dumps(found if args.details else {key: found[key] for key in ("seasons", "won")}))
        return 0
    if args.details:
        _print_details(found)
    share = found["won"] / args.seasons
    low, high = interval(share, args.seasons)
    print(f"The {bot} bot won {found['won']:,} of {args.seasons:,} in league {league}: ", end="")
    print(f"{share:.1%} (95% interval {low:.1%} to {high:.1%}).")
    return 0


def _print_details(found: dict[str, Any]) -> None:
    offers = [(kind, str(n["shown"]), f"{n['taken'] / n['shown']:.0%}") for kind, n in found["offers"].items()]
    racers = [(racer, f"{count / found['won']:.0%}") for racer, count in found["winning_stables"].items()]
    days = [(day, str(count)) for day, count in found["lost_on_day"].items()]
    for heads, rows in (
        (("Day", "Lost there"), days),
        (("Offer", "Shown", "Taken"), offers),
        (("Racer", "Winning stables"), racers),
    ):
        jobs.print_table(heads, rows)
        print()
