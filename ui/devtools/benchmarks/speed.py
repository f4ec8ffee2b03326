"""`magical-athlete benchmark speed`: what a whole race costs, in bare races."""

import argparse
import platform
import time

from ui.cli.jobs import print_table
from ui.cli.parsing import Commands, positive_number

MOST = {"mild": 25, "wild": 30}


def register(commands: Commands) -> None:
    parser = commands.add_parser("speed", help="the cost of a five-racer race, on CPython or under Pyodide")
    parser.add_argument("--races", metavar="N", type=positive_number, default=20_000, help="on each track")
    parser.add_argument("--browser", action="store_true", help="under Pyodide, in Chromium")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    if args.browser:
        from ui.devtools.benchmarks._page import in_page

        each = f"[seconds_each(track, {args.races}, time.perf_counter) for track in {list(MOST)}]"
        browser, found = in_page("_races.py", each)
        print(f"Pyodide in {browser}, by the clock.", end=" ")
    else:
        from ui.devtools.benchmarks._races import seconds_each

        found = [seconds_each(track, args.races, time.process_time) for track in MOST]
        print(f"CPython {platform.python_version()}, by CPU time.", end=" ")
    print(f"{args.races:,} races a track, with fresh random line-ups and steady's choices:")
    rows = []
    for (track, most), (real, bare) in zip(MOST.items(), found, strict=True):
        verdict = "none" if args.browser else f"at most {most}: {'met' if real / bare <= most else 'MISSED'}"
        rows.append((track, f"{1 / real:,.0f}", f"{bare * 1e6:.1f} µs", f"{real / bare:.1f}", verdict))
    print_table(("Track", "Races a second", "A bare race", "Bare races", "Target"), rows)
    return 0
