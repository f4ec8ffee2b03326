"""`magical-athlete ratings`: runs the races behind the bots' ratings and the racer guide."""

import argparse
import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from ui.cli import jobs
from ui.cli.errors import BadInput
from ui.cli.parsing import Commands, positive_number

if TYPE_CHECKING:
    from engine.bots.survey import Survey

SHIPPED = Path(__file__).parents[3] / "engine" / "bots"
PART = 2_000  # races
FEWEST = 1_000  # enough for every racer to be seen at nearly every table


def register(commands: Commands) -> None:
    parser = commands.add_parser("ratings", help="rate every racer afresh, for the bots and the racer guide")
    parser.add_argument("--races", metavar="N", type=positive_number, default=840_000, help="in all (default 840000)")
    parser.add_argument("--output", metavar="FILE", type=Path, help="default: the game's own file")
    jobs.add_printing_option(parser)
    jobs.add_options(parser)
    parser.set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    from engine.bots.ratings import file_name
    from engine.bots.survey import TABLES, write_ratings

    printing, _ = jobs.edition(args)
    path: Path = args.output or SHIPPED / file_name(printing)
    if args.races < FEWEST:
        raise BadInput(f"--races: ratings need at least {FEWEST} races, not {args.races}")
    if path.is_dir() or not os.access(path if path.exists() else path.parent, os.W_OK):
        raise BadInput(f"--output: {path} can't be written")  # found out now, not after minutes of racing
    each = args.races // len(TABLES)
    work = partial(_part, printing, each, args.seed)
    surveys = jobs.run_parts(work, len(TABLES) * -(-each // PART), args.jobs, "Racing")
    text = write_ratings(surveys, each * len(TABLES), args.seed)
    try:
        path.write_bytes(text.encode())
    except OSError as error:
        raise BadInput(f"--output: {path} can't be written: {error.strerror}") from None
    print(f"Wrote the ratings from {each * len(TABLES):,} races to {path}")
    return 0


def _part(printing: str, each: int, seed: int, part: int) -> "Survey":
    from engine.bots.survey import TABLES, survey
    from engine.inventions import rulebook

    lap, table = divmod(part, len(TABLES))
    return survey(*TABLES[table], min(PART, each - lap * PART), f"{seed} {part}", rulebook(printing))
