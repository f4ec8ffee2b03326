"""The body of link format 2: a game or a track as one big number, with a digit of its own base for each thing said.

An entry is told as its place among the options that the rules gave, so a die costs 2.6 bits and a forced move none.
What is here, and the order in which each released edition offers its options, is the format: it must never change.
"""

import json
import zlib
from collections.abc import Sequence
from typing import Any, TypeVar, cast

from engine.editions import FIRST_CAST, RULES
from engine.errors import Invalid, TooNew, Unknown
from engine.game import Answer, Entry, Game, Setup
from engine.game.game import Pause
from engine.game.questions import index_of
from engine.race import Track
from engine.race.track import OWN, SPACES
from engine.reading import Field

T = TypeVar("T")

GAME, TRACK = "game", "track"
BOTS = ("", "random", "steady", "champion")
STANDARD_TRACKS = ("mild", "wild")
SIGNS = ".*xfedcba123456"
ALPHABETS = (0x80, 0x800, 0x10000, 0x110000)  # a text uses the smallest that holds it
TEXT = 64  # characters, at most


class Writer:
    def __init__(self, kind: str) -> None:
        self.total, self.scale = 0, 1
        self.pick(kind, (GAME, TRACK))

    def digit(self, value: int, base: int) -> None:
        if not 0 <= value < base:
            raise OverflowError
        self.total, self.scale = self.total + value * self.scale, self.scale * base

    def pick(self, value: T, known: Sequence[T]) -> None:
        self.digit(known.index(value), len(known))

    def text(self, text: str) -> None:
        alphabet = next(size for size in ALPHABETS if all(ord(letter) < size for letter in text))
        self.digit(len(text), TEXT)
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
        self.kind = self.pick((GAME, TRACK))

    def digit(self, base: int) -> int:
        self.left, value = divmod(self.left, base)
        return value

    def pick(self, known: Sequence[T]) -> T:
        return known[self.digit(len(known))]

    def text(self) -> str:
        length, alphabet = self.digit(TEXT), self.pick(ALPHABETS)
        return "".join(chr(self.digit(alphabet)) for _ in range(length))

    def name(self, known: Sequence[str]) -> str:
        index = self.digit(len(known) + 1)
        return known[index] if index < len(known) else self.text()

    def track(self) -> str:
        key = self.pick((*STANDARD_TRACKS, OWN))
        return key + "".join(self.pick(SIGNS) for _ in SPACES) + self.text() if key == OWN else key


def write_track(key: str) -> bytes:
    writer = Writer(TRACK)
    writer.track(key)
    return writer.body()


def read_track(body: bytes) -> str:
    reader = Reader(body)
    if reader.kind != TRACK:
        raise Invalid("It does not hold a track.")
    return Field(reader.track()).track()


def write_game(game: Game, moment: int | None) -> bytes:
    """Raises `OverflowError` for what this format has no room for."""
    writer, setup, entries = Writer(GAME), game.setup, iter(game.entries)
    writer.digit(setup.rules, 256)
    writer.name(setup.edition, ("2025", "2026"))
    writer.digit(setup.players, 16)
    for seat in setup.seats:
        writer.text(seat.name)
        writer.name(seat.bot, BOTS)
    writer.digit(setup.races, 8)
    for track in setup.tracks:
        writer.track(track)
    writer.digit(setup.pairs, 2)
    writer.digit(setup.fixed_order, 2)
    writer.digit(len(setup.left_out), 64)
    for racer in setup.left_out:
        writer.name(racer, FIRST_CAST)
    writer.digit(game.undone, 4096)
    writer.digit(0 if moment is None else moment + 1, 100_002)
    writer.digit(len(game.entries), 20_001)

    def tell(pause: Pause) -> Entry | None:
        if entry := next(entries, None):
            if pause.chance and pause.chance.kind == "card":
                writer.name(cast(str, entry.value), _first_cast(pause.chance.options))
            else:
                if pause.questions:
                    writer.pick(entry.player, list(pause.questions))
                options = pause.need(entry.player).options
                writer.digit(index_of(entry.value, options), len(options))
        return entry

    Game(setup).play(tell)
    writer.digit(_story_check(game), 2**32)
    return writer.body()


def read_game(body: bytes) -> tuple[Game, int | None]:
    reader = Reader(body)
    if reader.kind != GAME:
        raise Invalid("It does not hold a game.")
    if (rules := reader.digit(256)) > RULES:
        raise TooNew("It was played under newer rules; update Magical Athlete to open it.")
    table: dict[str, Any] = {
        "rules": rules,
        "edition": reader.name(("2025", "2026")),
        "seats": [{"name": reader.text(), "bot": reader.name(BOTS)} for _ in range(reader.digit(16))],
        "races": reader.digit(8),
        "tracks": [reader.track() for _ in range(4)],
        "pairs": bool(reader.digit(2)),
        "fixed_order": bool(reader.digit(2)),
        "left_out": [reader.name(FIRST_CAST) for _ in range(reader.digit(64))],
    }
    undone, moment, count = reader.digit(4096), reader.digit(100_002), reader.digit(20_001)

    def hear(pause: Pause) -> Entry | None:
        if len(game.entries) == count:
            return None
        if pause.chance and pause.chance.kind == "card":
            return Entry(None, Field(reader.name(_first_cast(pause.chance.options))).racer())
        player = reader.pick(list(pause.questions)) if pause.questions else None
        return Entry(player, reader.pick(pause.need(player).options))

    try:
        game = Game(Setup.read(Field(table)))
        game.play(hear)
    except Unknown:
        raise TooNew("It was made by a newer version of Magical Athlete; update this one to open it.") from None
    if reader.left != _story_check(game) or len(game.entries) != count or moment > len(game.events) + 1:
        raise Invalid("Its story does not follow from its dice and answers.")
    game.undone = undone
    return game, moment - 1 if moment else None


def _first_cast(deck: Sequence[Answer]) -> list[str]:
    return [card for card in FIRST_CAST if card in deck]


def _story_check(game: Game) -> int:
    """So that a version whose rules had drifted would refuse the link, and not play another game."""
    return zlib.crc32(
        json.dumps([(event.kind, event.racer, event.number, event.end) for event in game.events]).encode()
    )
