"""Reads the file that a command was given."""

from pathlib import Path

from engine import Invalid
from engine.reading import MAX_BYTES


def read_file(path: Path, limit: int = MAX_BYTES) -> bytes:
    """At most one byte past the readers' limit, which is enough for them to refuse a huge file unread."""
    try:
        if path.is_dir():
            raise Invalid("it is a folder; name a file")
        with path.open("rb") as file:
            return file.read(limit + 1)
    except FileNotFoundError:
        raise Invalid("there is no such file") from None
    except OSError as error:
        raise Invalid(f"it can't be read: {error.strerror}") from None
