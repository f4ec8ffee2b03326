"""`magical-athlete benchmark NAME`: the measurements behind docs/performance.md."""

from ui.cli.parsing import Commands, register_all
from ui.devtools import benchmarks


def register(commands: Commands) -> None:
    parser = commands.add_parser("benchmark", help="measure the game's speed and size")
    register_all(benchmarks, parser.add_subparsers(title="benchmarks", metavar="NAME", required=True))
