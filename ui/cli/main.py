"""The entry point: picks a command and turns its failures into exit statuses."""

import io
import os
import sys
from collections.abc import Sequence

from ui.cli import commands
from ui.cli.errors import BadInput
from ui.cli.parsing import Parser, register_all
from ui.devtools import commands as developer_commands

BAD_INPUT, INTERRUPTED, BROKEN_PIPE = 2, 130, 141
DEV_EXTRA = ("playwright", "selenium", "PIL")


def make_parser() -> Parser:
    parser = Parser(prog="magical-athlete", description="Magical Athlete. With no command, serves and opens the game.")
    choices = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for package in (commands, developer_commands):
        register_all(package, choices)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help")):
        words.insert(0, "serve")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        args = make_parser().parse_args(words)
        status: int = args.run(args)
        sys.stdout.flush()
    except BadInput as error:
        print("magical-athlete:", " ".join(str(error).splitlines()), file=sys.stderr)
        return BAD_INPUT
    except ModuleNotFoundError as error:
        if str(error.name).partition(".")[0] not in DEV_EXTRA:
            raise
        print('magical-athlete: this needs the dev extra. In a clone, run: pip install -e ".[dev]"', file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes stdout once more on the way out, which would complain again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return BROKEN_PIPE
    return status
