"""The small pieces that messages, lines and stored values are written and read with.

Whatever is read is bounded in size and checked for shape. Whatever is written is ASCII, on one line.
"""

from __future__ import annotations

import hashlib
import json
from collections.abc import Callable
from typing import Any

from engine.game import Refused
from engine.reading import Field, parse_json
from engine.room.limits import HEAD_BYTES

__all__ = ["Denied", "Field", "count", "digest_of", "encode", "read_json", "unpack", "word", "words"]

LARGEST = 10**12

encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Denied(Refused):
    """A message, line or request that a room can't take. It carries a code, which is never shown to players."""


def digest_of(*parts: str) -> str:
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:32]


def read_json(text: str, most: int = HEAD_BYTES) -> Field:
    return Field(parse_json(text, most))


def unpack(field: Field, *readers: Callable[[Field], Any]) -> list[Any]:
    """A list with just one item for each reader."""
    return [read(item) for read, item in zip(readers, field.items(len(readers), len(readers)), strict=True)]


def count(field: Field) -> int:
    return field.number(0, LARGEST)


def word(field: Field) -> str:
    return field.text(64)


def words(field: Field) -> list[str]:
    return [word(item) for item in field.items(0, 64)]
