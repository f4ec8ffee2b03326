"""`magical-athlete benchmark skill`: what the champion gains over habit with each racer, for `engine.bots.skill`."""

import argparse
from functools import partial

from ui.cli import jobs
from ui.cli.parsing import Commands, positive_number


def register(commands: Commands) -> None:
    parser = commands.add_parser("skill", help="the points that champion gains over steady in a race, by racer")
    parser.add_argument("--races", metavar="N", type=positive_number, default=60, help="a racer a track (default 60)")
    jobs.add_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from statistics import fmean, stdev

    from engine.race import POWERS, TRACKS
    from ui.devtools.benchmarks._skill import gain_in_race

    racers, races = list(POWERS), max(2, args.races)
    trials = [(racer, track) for racer in racers for track in TRACKS for _ in range(races)]
    found = list(jobs.run_parts(partial(gain_in_race, args.seed, trials), len(trials), args.jobs, "Racing"))
    points = {track: fmean(point for (_, on), _, point in found if on == track) for track in TRACKS}
    cells = {}
    for trial in dict.fromkeys(trials):
        gains = [gain for at, gain, _ in found if at == trial]
        point = points[trial[1]]
        cells[trial] = f"{fmean(gains) / point:.1f} ± {stdev(gains) / point / races**0.5:.1f}"
    print(f"Points gained in one race against three steady bots, with the standard error of {races} races.")
    jobs.print_table(("Racer", *TRACKS), [(racer, *(cells[racer, track] for track in TRACKS)) for racer in racers])
    return 0
