"""Where the site's sources are."""

from pathlib import Path
from typing import TypeAlias

Files: TypeAlias = dict[str, bytes]
"""A site, or part of one: contents by path."""

ROOT = Path(__file__).resolve().parents[3]
UI = ROOT / "ui"
STATIC = UI / "static"
NODE_MODULES = UI / "node_modules"
CACHE = ROOT / ".cache"
BUILT = UI / "built"
"""The finished site. Only an installed wheel has it."""


def files_in(folder: Path) -> list[Path]:
    """Every file under `folder` in a fixed order, without dot-files and Python's caches."""
    return sorted(
        path
        for path in folder.rglob("*")
        if path.is_file() and not any(part.startswith((".", "__pycache__")) for part in path.relative_to(folder).parts)
    )


def read_tree(folder: Path) -> Files:
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files_in(folder)}
