"""`magical-athlete benchmark start`: how soon the game can be played, and what a first visit downloads."""

import argparse

from ui.cli.parsing import Commands, positive_number

MOST_RATIO, MOST_MEGABYTES = 0.65, 6.5
VERDICT = {True: "met", False: "MISSED"}


def register(commands: Commands) -> None:
    parser = commands.add_parser("start", help="time to start and size of a first visit, in Chromium")
    parser.add_argument("--runs", metavar="N", type=positive_number, default=7, help="cold starts of each (default 7)")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from ui.devtools.benchmarks._starts import MEGABITS, measure

    found = measure(args.runs)
    slow, megabytes = found.slow_line, found.first_visit / 1e6
    print(f"{found.browser}. Cold starts on loopback, median (least to most) of {args.runs}, by the clock:")
    _compare([start.clock for start in found.ours], [start.clock for start in found.stock])
    print("The same starts, by the main thread's processor time, which a busy machine hardly changes:")
    _compare([start.processor for start in found.ours], [start.processor for start in found.stock])
    print(f"A first visit at {MEGABITS} Mbit/s with gzip, clicking Play now at once:")
    early = max(slow["drawn"], slow["clicked"]) < slow["downloaded"]
    print(f"  {'Home drawn':32}{slow['drawn']:5.2f} s")
    print(f"  {'Click accepted':32}{slow['clicked']:5.2f} s  before the download ends: {VERDICT[early]}")
    print(f"  {'Runtime downloaded':32}{slow['downloaded']:5.2f} s")
    print(f"  {'Python ready':32}{slow['ready']:5.2f} s")
    print(f"  {'Game begun by that click':32}{slow['begun']:5.2f} s")
    small = VERDICT[megabytes <= MOST_MEGABYTES]
    print(f"  {'Sent, with the offline copy':32}{megabytes:5.2f} MB at most {MOST_MEGABYTES}: {small}")
    return 0


def _compare(ours: list[float], stock: list[float]) -> None:
    from statistics import median

    for name, times in (("Python ready in the game", ours), ("Bare stock loadPyodide()", stock)):
        print(f"  {name:32}{median(times):5.2f} s ({min(times):.2f} to {max(times):.2f})")
    ratio = median(ours) / median(stock)
    print(f"  {'Ratio':32}{ratio:5.2f}    at most {MOST_RATIO}: {VERDICT[ratio <= MOST_RATIO]}")
