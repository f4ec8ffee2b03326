"""A short link's body is one big number, with a digit of its own base for each thing said. This must never change."""

from collections.abc import Collection, Sequence
from typing import TypeVar

from engine.race import Track
from engine.race.track import OWN, SPACES

T = TypeVar("T")

STANDARD_TRACKS = ("mild", "wild")
SIGNS = ".*xfedcba123456"
ALPHABETS = (0x80, 0x800, 0x10000, 0x110000)  # a text uses the smallest that holds it
TEXT, LONG_TEXT = 64, 4096  # characters: fewer than these


class Writer:
    def __init__(self) -> None:
        self.total, self.scale = 0, 1

    def digit(self, value: int, base: int) -> None:
        if not 0 <= value < base:
            raise OverflowError
        self.total, self.scale = self.total + value * self.scale, self.scale * base

    def pick(self, value: T, known: Sequence[T]) -> None:
        self.digit(known.index(value), len(known))

    def some(self, values: Collection[T], known: Sequence[T]) -> None:
        for value in known:
            self.digit(value in values, 2)

    def text(self, text: str, room: int = TEXT) -> None:
        alphabet = next(size for size in ALPHABETS if all(ord(letter) < size for letter in text))
        self.digit(len(text), room)
        self.pick(alphabet, ALPHABETS)
        for letter in text:
            self.digit(ord(letter), alphabet)

    def name(self, value: str, known: Sequence[str]) -> None:
        """One that a later version added is spelled out."""
        self.digit(known.index(value) if value in known else len(known), len(known) + 1)
        if value not in known:
            self.text(value)

    def track(self, key: str) -> None:
        self.pick(OWN if Track.of(key).is_own else key, (*STANDARD_TRACKS, OWN))
        if Track.of(key).is_own:
            for sign in key.removeprefix(OWN)[: len(SPACES)]:
                self.pick(sign, SIGNS)
            self.text(Track.of(key).name)

    def body(self) -> bytes:
        return self.total.to_bytes((self.total.bit_length() + 7) // 8, "little")


class Reader:
    def __init__(self, body: bytes) -> None:
        self.left = int.from_bytes(body, "little")

    def digit(self, base: int) -> int:
        self.left, value = divmod(self.left, base)
        return value

    def pick(self, known: Sequence[T]) -> T:
        return known[self.digit(len(known))]

    def some(self, known: Sequence[T]) -> list[T]:
        return [value for value in known if self.digit(2)]

    def text(self, room: int = TEXT) -> str:
        length, alphabet = self.digit(room), self.pick(ALPHABETS)
        return "".join(chr(self.digit(alphabet)) for _ in range(length))

    def name(self, known: Sequence[str]) -> str:
        index = self.digit(len(known) + 1)
        return known[index] if index < len(known) else self.text()

    def track(self) -> str:
        key = self.pick((*STANDARD_TRACKS, OWN))
        return key + "".join(self.pick(SIGNS) for _ in SPACES) + self.text() if key == OWN else key
