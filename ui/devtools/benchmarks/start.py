"""`magical-athlete benchmark start`: how soon the game can be played, and what a first visit downloads."""

import argparse

from ui.cli.parsing import Commands, positive_number

MOST_RATIO, MOST_MEGABYTES = 0.45, 5.5
VERDICT = {True: "met", False: "MISSED"}
DEVICES = {"This machine at 20 Mbit/s": (20, 1), "A mid-range phone, 4 times slower, at 9 Mbit/s": (9, 4)}
MOMENTS = {
    "drawn": "Home drawn",
    "clicked": "Play now pressed",
    "downloaded": "Runtime downloaded",
    "ready": "Python ready",
    "begun": "Game begun by that press",
}


def register(commands: Commands) -> None:
    parser = commands.add_parser("start", help="time to start and size of a first visit, in Chromium")
    parser.add_argument("--runs", metavar="N", type=positive_number, default=7, help="cold starts of each (default 7)")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from ui.devtools.benchmarks._starts import cold_starts, two_visits
    from ui.devtools.browsers.plain_server import built_site

    with built_site() as site:
        version, ours, stock = cold_starts(site, args.runs)
        print(f"Chromium {version}. Cold starts on loopback, median (least to most) of {args.runs}, by the clock:")
        _compare([start.clock for start in ours], [start.clock for start in stock])
        print("The same starts, by the main thread's processor time, which a busy machine hardly changes:")
        _compare([start.processor for start in ours], [start.processor for start in stock])
        for device, (megabits, slowdown) in DEVICES.items():
            first, second, sent = two_visits(site, megabits, slowdown)
            print(f"{device}, with gzip. The first visit, and the second:")
            for moment, name in MOMENTS.items():
                print(f"  {name:32}{first[moment]:5.2f} s {second[moment]:6.2f} s")
    small = VERDICT[sent / 1e6 <= MOST_MEGABYTES]
    print(f"A first visit with its offline copy: {sent / 1e6:.2f} MB, at most {MOST_MEGABYTES}: {small}")
    return 0


def _compare(ours: list[float], stock: list[float]) -> None:
    from statistics import median

    for name, times in (("Python ready in the game", ours), ("Bare stock loadPyodide()", stock)):
        print(f"  {name:32}{median(times):5.2f} s ({min(times):.2f} to {max(times):.2f})")
    ratio = median(ours) / median(stock)
    print(f"  {'Ratio':32}{ratio:5.2f}    at most {MOST_RATIO}: {VERDICT[ratio <= MOST_RATIO]}")
