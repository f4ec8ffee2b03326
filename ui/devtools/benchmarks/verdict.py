"""`magical-athlete benchmark verdict`: how long the workshop takes to judge an invented racer."""

import argparse
import time

from ui.cli.jobs import print_table
from ui.cli.parsing import Commands


def register(commands: Commands) -> None:
    parser = commands.add_parser("verdict", help="the time for the workshop's verdict, on CPython or under Pyodide")
    parser.add_argument("--browser", action="store_true", help="under Pyodide, in Chromium")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    if args.browser:
        from ui.devtools.benchmarks._page import in_page

        _, found = in_page("_verdicts.py", "seconds_each(time.perf_counter)")
    else:
        from ui.devtools.benchmarks._verdicts import seconds_each

        found = seconds_each(time.process_time)
    print_table(("Racer", "Races", "Seconds"), [(name, f"{races:,}", f"{took:.1f}") for name, races, took in found])
    return 0
