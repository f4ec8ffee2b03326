"""`magical-athlete benchmark start`: how soon the game can be played, and what a first visit downloads."""

import argparse
from statistics import median

from ui.cli.parsing import Commands, positive_number
from ui.devtools.benchmarks._sites import OURS, add_against, sites

STOCK = "Bare stock Pyodide"
DEVICES = {"This machine at 20 Mbit/s": (20, 1), "A mid-range phone, 4 times slower, at 9 Mbit/s": (9, 4)}
MOMENTS = {"drawn": "Home drawn", "clicked": "Play now pressed", "ready": "Python ready", "begun": "Game begun"}


def register(commands: Commands) -> None:
    parser = commands.add_parser("start", help="time to start and size of a first visit, in Chromium")
    parser.add_argument("--runs", metavar="N", type=positive_number, default=7, help="starts of each (default 7)")
    parser.add_argument("--visits", metavar="N", type=positive_number, default=3, help="on each device (default 3)")
    add_against(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from ui.devtools.benchmarks._starts import cached_starts, cold_starts, stock_site, two_visits

    with stock_site() as stock, sites(args.against) as games:
        version, cold = cold_starts(games | {STOCK: stock}, args.runs)
        print(f"Chromium {version}. Medians (least to most), and this checkout's as a share of each other's.")
        for visit, starts in (("first", cold), ("later", cached_starts(games | {STOCK: stock}, args.runs))):
            for key, measure in (("ready", "the clock"), ("processor", "the main thread's processor time")):
                print(f"Python ready on a {visit} visit, on loopback, by {measure}:")
                _compare({name: [start[key] for start in each] for name, each in starts.items()})
        for device, line in DEVICES.items():
            rounds = [{name: two_visits(site, *line) for name, site in games.items()} for _ in range(args.visits)]
            for index, visit in enumerate(("first", "second")):
                print(f"{device}, with gzip, on the {visit} visit:")
                for key, moment in MOMENTS.items():
                    times = {name: [each[name][:2][index][key] for each in rounds] for name in games}
                    _compare(times, f"{moment:18}")
    for name, visits in rounds[-1].items():
        print(f"{name}: a first visit with its offline copy is {visits.sent / 1e6:.2f} MB")
    return 0


def _compare(times: dict[str, list[float]], label: str = "") -> None:
    for name, each in times.items():
        share = "" if name == OURS else f"{median(times[OURS]) / median(each):7.2f}"
        print(f"  {label}{name:20}{median(each):5.2f} s ({min(each):.2f} to {max(each):.2f}){share}", flush=True)
