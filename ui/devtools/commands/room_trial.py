"""`magical-athlete room-trial NAME`: the long checks of rooms."""

import argparse

from ui.cli.parsing import Commands, positive_number

IN_BROWSERS = {
    "turn": "a whole game in Chromium, with no route but through coturn",
    "nostr": "a whole game in Chromium, meeting through PyPI's nostr-relay",
    "frozen": "a game in Chromium whose host's tab is frozen for two real minutes",
}


def register(commands: Commands) -> None:
    parser = commands.add_parser("room-trial", help="put rooms through trouble")
    trials = parser.add_subparsers(title="trials", metavar="NAME", required=True)
    games = trials.add_parser("games", help="whole games on a fake network that loses, repeats, delays and splits")
    games.add_argument("--games", metavar="N", type=positive_number, default=1000, help="default 1000")
    games.add_argument("--seed", metavar="S", type=int, default=0, help="of the first game; the rest count up")
    games.add_argument("--jobs", metavar="J", type=positive_number, default=2, help="processes (default 2)")
    games.add_argument("--no-splits", action="store_true", help="only refreshes and leaving hosts")
    games.set_defaults(run=run_games)
    for name, about in IN_BROWSERS.items():
        trials.add_parser(name, help=about).set_defaults(run=run_in_browsers, trial=name)


def run_games(args: argparse.Namespace) -> int:
    from ui.devtools.rooms.many import play_many
    from ui.devtools.rooms.troubled import TROUBLES, WITHOUT_SPLITS

    seeds = range(args.seed, args.seed + args.games)
    counts, failures = play_many(seeds, WITHOUT_SPLITS if args.no_splits else TROUBLES, args.jobs)
    print(f"{args.games - len(failures)} of {args.games} games finished, with one record and no seat played twice.")
    for name, count in counts.most_common():
        print(f"{count:12,}  {name}")
    for failure in failures:
        print(failure)
    return int(bool(failures))


def run_in_browsers(args: argparse.Namespace) -> int:
    from ui.devtools.browsers.programs import BrowserFault
    from ui.devtools.rooms import trials

    known = {"turn": trials.through_turn, "nostr": trials.through_nostr_relay, "frozen": trials.frozen_for_two_minutes}
    try:
        print(known[args.trial]())
    except BrowserFault as fault:
        print(f"Failed: {fault}")
        return 1
    return 0
