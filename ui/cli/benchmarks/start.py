"""`magical-athlete benchmark start`: how soon the game can be played, and what a first visit downloads."""

import argparse

from ui.cli.parsing import Commands, positive_number

MOST_RATIO, MOST_MEGABYTES = 0.65, 6.5


def register(commands: Commands) -> None:
    parser = commands.add_parser("start", help="time to start and size of a first visit, in Chromium")
    parser.add_argument("--runs", metavar="N", type=positive_number, default=7, help="cold starts of each (default 7)")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from statistics import median

    from ui.cli.browsers.starting import MEGABITS, measure

    found = measure(args.runs)
    slow, ratio, megabytes = found.slow_line, median(found.ours) / median(found.stock), found.first_visit / 1e6
    verdict = {True: "met", False: "MISSED"}
    print(f"{found.browser}. Cold starts on loopback, median (least to most) of {args.runs}:")
    for name, times in (("Python ready in the game", found.ours), ("Bare stock loadPyodide()", found.stock)):
        print(f"  {name:32}{median(times):5.2f} s ({min(times):.2f} to {max(times):.2f})")
    print(f"  {'Ratio':32}{ratio:5.2f}    at most {MOST_RATIO}: {verdict[ratio <= MOST_RATIO]}")
    print(f"A first visit at {MEGABITS} Mbit/s with gzip, clicking Play now at once:")
    early = max(slow["drawn"], slow["clicked"]) < slow["downloaded"]
    print(f"  {'Home drawn':32}{slow['drawn']:5.2f} s")
    print(f"  {'Click accepted':32}{slow['clicked']:5.2f} s  before the download ends: {verdict[early]}")
    print(f"  {'Runtime downloaded':32}{slow['downloaded']:5.2f} s")
    print(f"  {'Python ready':32}{slow['ready']:5.2f} s")
    print(f"  {'Game begun by that click':32}{slow['begun']:5.2f} s")
    small = verdict[megabytes <= MOST_MEGABYTES]
    print(f"  {'Sent, with the offline copy':32}{megabytes:5.2f} MB at most {MOST_MEGABYTES}: {small}")
    return 0
