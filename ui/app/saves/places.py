"""The two places in which a browser keeps things, and the reading of small objects from them.

Either place may be cleared, full or blocked while the other is not. After a crash the storage may be older than the
database, since a browser writes it to disk seconds late.
"""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Any, Protocol

from engine import Field, Invalid
from engine.reading import parse_json

Clock = Callable[[], float]  # seconds since 1970


class StorageFailed(Exception):
    def __init__(self, full: bool) -> None:
        self.full = full


class Storage(Protocol):
    """Small, and written at once. Blocked, it holds nothing; only `set` raises `StorageFailed`."""

    def get(self, key: str) -> str | None: ...
    def set(self, key: str, value: str) -> None: ...
    def remove(self, key: str) -> None: ...
    def names(self) -> list[str]: ...


class Database(Protocol):
    """Large, and written a moment later. Reading and writing both raise `StorageFailed`."""

    async def get(self, key: str) -> str | None: ...
    async def values(self, prefix: str) -> list[str]: ...

    async def write(self, changes: Mapping[str, str | None]) -> None:
        """All or none. None removes a key."""

    def protect(self, may_prompt: bool = False) -> None:
        """Asks the browser never to clear this site's data by itself."""


def object_in(text: str | None) -> dict[str, Field]:
    """Empty if it is missing or unreadable."""
    with suppress(Invalid):
        return Field(parse_json(text or "{}")).entries(Field.text)
    return {}


def readable(given: Mapping[str, Field], readers: Mapping[str, Callable[[Field], Any]]) -> dict[str, Any]:
    """The values that can be read, so that one odd value doesn't cost the rest."""
    found = {}
    for key, read in readers.items():
        with suppress(Invalid):
            if key in given:
                found[key] = read(given[key])
    return found


def plain_object(field: Field) -> dict[str, Any]:
    return {key: item.value for key, item in field.entries(Field.text).items()}
