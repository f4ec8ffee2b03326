"""Where the site's sources are, and what its files are."""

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

# Spelled out because the system's own table can be wrong, and browsers refuse a script of the wrong type.
TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".mjs": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".toml": "text/plain; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
    ".zip": "application/zip",
}


def files_in(folder: Path) -> list[Path]:
    """Every file under `folder` in a fixed order, without dot-files and Python's caches."""
    return sorted(
        path
        for path in folder.rglob("*")
        if path.is_file() and not any(part.startswith((".", "__pycache__")) for part in path.relative_to(folder).parts)
    )


def read_tree(folder: Path) -> Files:
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files_in(folder)}
