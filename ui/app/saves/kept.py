"""A small thing that the device keeps: one JSON object under one key, which is also its place in the backup.

It is read afresh for every change, so tabs don't undo each other. What this version can't read is written back as it
was. Merging is safe to repeat, and never overwrites a thing because of its name.
"""

import json
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Mapping
from itertools import count
from typing import Any, ClassVar

from engine import Field, Invalid
from ui.app.saves.places import Storage, object_in


class Kept(ABC):
    """A new one gives its `key` and `merged`, and joins `Store.kept`."""

    key: ClassVar[str]

    def __init__(self, storage: Storage) -> None:
        self.storage = storage

    def stored(self) -> dict[str, Any]:
        return {key: given.value for key, given in object_in(self.storage.get(self.key)).items()}

    def write(self, content: Mapping[str, Any]) -> None:
        """Raises `StorageFailed`."""
        if (before := self.storage.get(self.key)) not in (None, "{}") and not object_in(before):
            self.storage.set(f"damaged:{self.key}", before or "")
        self.storage.set(self.key, json.dumps(content))

    @abstractmethod
    def merged(self, other: Field) -> dict[str, Any]:
        """What is stored, with what another device had stored. It writes nothing. Raises `Invalid`."""

    def clash(self, other: Field) -> Invalid | None:
        """Why `merged` leaves something of it out, if it does."""
        return None


def numbered(name: str, length: int) -> Iterator[str]:
    """The name itself, then "Name (2)", "Name (3)" and so on."""
    yield name
    yield from (f"{name[: length - 3 - len(str(number))].rstrip()} ({number})".lstrip() for number in count(2))


def free_name(name: str, taken: Collection[str], length: int) -> str:
    return next(offer for offer in numbered(name, length) if offer not in taken)
