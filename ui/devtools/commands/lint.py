"""`magical-athlete lint`: Biome, on the styles and scripts."""

import argparse
import subprocess

from ui.cli.parsing import Commands
from ui.cli.site.node import find_node, install_packages
from ui.cli.site.paths import NODE_MODULES, UI


def register(commands: Commands) -> None:
    commands.add_parser("lint", help="lint the CSS and JavaScript").set_defaults(run=run)


def run(args: argparse.Namespace) -> int:
    install_packages(dev=True)
    biome = NODE_MODULES / "@biomejs/biome/bin/biome"
    return subprocess.run([find_node(), str(biome), "lint", "--error-on-warnings"], cwd=UI).returncode
