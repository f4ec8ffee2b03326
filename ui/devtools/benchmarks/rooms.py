"""`magical-athlete benchmark rooms`: the times to join, to rejoin and to change host."""

import argparse

from ui.cli.parsing import Commands, positive_number


def register(commands: Commands) -> None:
    parser = commands.add_parser("rooms", help="time to join, rejoin and change host, in Chromium on a private network")
    parser.add_argument("--runs", metavar="N", type=positive_number, default=5, help="rooms of six (default 5)")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from statistics import median

    from ui.devtools.browsers.programs import BrowserFault
    from ui.devtools.rooms.timing import measure

    try:
        version, found = measure(args.runs)
    except BrowserFault as fault:
        print(f"Failed: {fault}")
        return 1
    print(f"Chromium {version}, six people and six strict local relays. Median (least to most) of {args.runs}:")
    for name, times in found.items():
        print(f"  {name:48}{median(times):5.1f} s ({min(times):.1f} to {max(times):.1f})")
    return 0
