"""`magical-athlete benchmark thinking`: how long champion, hints and odds take in the browser's worker."""

import argparse

from ui.cli.jobs import print_table
from ui.cli.parsing import Commands, positive_number


def register(commands: Commands) -> None:
    parser = commands.add_parser("thinking", help="time taken by champion, hints and odds, in Chromium")
    parser.add_argument("--games", metavar="N", type=positive_number, default=6, help="default 6")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from statistics import median

    from ui.devtools.benchmarks._page import in_page

    browser, found = in_page("_thoughts.py", f"await think_through({args.games})")
    print(f"{browser}, by the clock, at each choice of one seat in games of 2, 4 and 6 players:")
    rows = [
        (name, str(len(times)), f"{median(times) * 1000:.0f} ms", f"{max(times) * 1000:.0f} ms")
        for name, times in sorted(found.items())
    ]
    print_table(("Request", "Count", "Median", "Longest"), rows)
    return 0
