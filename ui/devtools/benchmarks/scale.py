"""`magical-athlete benchmark scale`: whether `simulate` stays as fast and as small when asked for ten times as much."""

import argparse
import json
import os
import subprocess
import sys

from ui.cli.errors import BadInput
from ui.cli.jobs import print_table
from ui.cli.parsing import Commands, positive_number


def register(commands: Commands) -> None:
    parser = commands.add_parser("scale", help="time for each race and peak memory, at N races and at ten times N")
    parser.add_argument("--races", metavar="N", type=positive_number, default=10_000, help="default 10000")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    if not hasattr(os, "wait4"):
        raise BadInput("this benchmark reads peak memory in a way that only Linux and macOS offer")
    rows = [_measure(races) for races in (args.races, 10 * args.races)]
    print_table(("Races", "CPU time each", "Peak memory"), rows)
    return 0


def _measure(races: int) -> tuple[str, str, str]:
    command = [sys.executable, "-m", "ui.cli", "simulate", "--races", str(races), "--jobs", "1", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as child:
        assert child.stdout
        result = json.load(child.stdout)
        peak = os.wait4(child.pid, 0)[2].ru_maxrss * (1 if sys.platform == "darwin" else 1024)
    return f"{races:,}", f"{result['cpu_seconds'] / races * 1e6:.0f} µs", f"{peak / 1e6:.1f} MB"
