"""The sites that a benchmark compares: this checkout's, and with `--against` another commit's."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ui.cli.errors import BadInput
from ui.cli.site.paths import CACHE, ROOT

OURS = "This checkout"


def add_against(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--against", metavar="COMMIT", help="also measure this commit, in the same run")


@contextmanager
def sites(against: str | None) -> Iterator[dict[str, Path]]:
    """By name, ours first."""
    from ui.devtools.browsers.plain_server import built_site

    other = {against: _built_from(against)} if against else {}
    with built_site() as ours:
        yield {OURS: ours, **other}


def _built_from(commit: str) -> Path:
    """By that commit's own build, with its own packages. The result is kept."""
    found = _run("git", "rev-parse", "--verify", "--end-of-options", f"{commit}^{{commit}}", doing=f"find {commit!r}")
    site = CACHE / f"site-{found}"
    if not site.exists():
        print(f"Building {commit}...", file=sys.stderr)
        with tempfile.TemporaryDirectory() as scratch:
            archive, tree, built = (Path(scratch, name) for name in ("tree.zip", "tree", "site"))
            _run("git", "archive", "--output", archive, found, doing=f"read {commit}")
            shutil.unpack_archive(archive, tree)
            local = ("--relay", "./relay", "--ice", "none")
            _run(sys.executable, "-m", "ui.cli", "build", built, *local, cwd=tree, doing=f"build {commit}")
            site.parent.mkdir(exist_ok=True)
            shutil.move(built, site)
    return site


def _run(*command: str | Path, doing: str, cwd: Path = ROOT) -> str:
    done = subprocess.run(command, cwd=cwd, env=os.environ | {"PYTHONPATH": str(cwd)}, capture_output=True, text=True)
    if done.returncode:
        raise BadInput(f"--against could not {doing}: {done.stderr.strip().rpartition(os.linesep)[2]}")
    return done.stdout.strip()
