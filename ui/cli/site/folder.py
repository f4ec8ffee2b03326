"""Writes the site to a folder, never touching a file that a build did not put there."""

import json
from contextlib import suppress
from pathlib import Path

from ui.cli.errors import BadInput
from ui.cli.site.assemble import site_files
from ui.cli.site.paths import Files

RECEIPT = "build.json"
GENERATOR = "magical-athlete"


def build(folder: Path, config: dict[str, object], address: str | None = None) -> Files:
    try:
        earlier = _earlier_files(folder)
        files = site_files(config, address)
        _write(folder, files, earlier)
    except OSError as error:
        raise BadInput(f"cannot build into {folder}: {error.strerror} ({error.filename})") from error
    return files


def _earlier_files(folder: Path) -> set[str]:
    if not folder.exists() or not any(folder.iterdir()):
        return set()
    with suppress(FileNotFoundError, ValueError, TypeError, KeyError):
        receipt = json.loads((folder / RECEIPT).read_bytes())
        if receipt["generator"] == GENERATOR:
            return {name for name in receipt["files"] if folder.resolve() in (folder / name).resolve().parents}
    raise BadInput(f"{folder} is not empty and is not a Magical Athlete build. Choose a new or empty folder.")


def _write(folder: Path, files: Files, earlier: set[str]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name in earlier - files.keys():
        (folder / name).unlink(missing_ok=True)
        with suppress(OSError):
            (folder / name).parent.rmdir()
    # The receipt goes first, so that an interrupted build is still known as ours.
    receipt = json.dumps({"generator": GENERATOR, "files": sorted(files)}, indent=2) + "\n"
    (folder / RECEIPT).write_bytes(receipt.encode())
    # The service worker goes last, so that visitors hear of a version only once it is whole.
    for name in sorted(files, key=lambda name: name == "service-worker.js"):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name])
