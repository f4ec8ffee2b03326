"""Slow build steps kept by the hash of their inputs. Any number of builds may share the cache at once."""

import hashlib
import os
import time
from collections.abc import Callable, Iterable
from contextlib import suppress

from filelock import BaseFileLock, FileLock

from ui.cli.site.paths import CACHE

KEEP_SECONDS = 24 * 3600


def digest(parts: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()[:16]


def locked(name: str) -> BaseFileLock:
    """Keeps two builds from doing the same slow step at once."""
    return FileLock(CACHE / f"{name}.lock")


def cached(name: str, inputs: Iterable[bytes], make: Callable[[], bytes]) -> bytes:
    entry = CACHE / f"{name}-{digest(inputs)}"
    with locked(name):
        if not entry.exists():
            _drop_old(name)
            # Renamed into place, so that a killed build leaves no half-written entry.
            partial = entry.with_suffix(f".{os.getpid()}")
            partial.write_bytes(make())
            partial.replace(entry)
        return entry.read_bytes()


def _drop_old(name: str) -> None:
    for entry in CACHE.glob(f"{name}-*"):
        with suppress(OSError):
            if time.time() - entry.stat().st_mtime > KEEP_SECONDS:
                entry.unlink()
