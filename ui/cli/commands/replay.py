"""`magical-athlete replay FILE`: tells a recorded game."""

import argparse
from pathlib import Path

from ui.cli.parsing import Commands


def register(commands: Commands) -> None:
    parser = commands.add_parser("replay", help="tell the story of a recorded game")
    parser.add_argument(
        "file", metavar="FILE", type=Path, help='a file saved with "Download game", or one that holds a link'
    )
    parser.add_argument("--json", action="store_true", help="print the scores and each race's result instead")
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from ui.cli.replays import replay_file

    replay_file(args.file, args.json)
    return 0
