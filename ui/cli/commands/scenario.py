"""`magical-athlete scenario FILE`: plays scenarios and checks what they expect."""

import argparse
from pathlib import Path

from ui.cli.parsing import Commands


def register(commands: Commands) -> None:
    parser = commands.add_parser("scenario", help="play a position with fixed dice and answers, and tell the story")
    parser.add_argument("file", metavar="FILE", type=Path, help="one scenario or a list; see docs/scenarios.md")
    parser.add_argument("--json", action="store_true", help="print the result, or a list of them, instead of the story")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from ui.cli.scenarios import play_file

    return play_file(args.file, args.json)
