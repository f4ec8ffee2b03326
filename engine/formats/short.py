"""The body of link formats 2 and 3: a game or a track, in the digits of `digits.py`.

An entry is told as its place among the options that the rules gave, so a die costs 2.6 bits and a forced move none.
What is here, and the order in which each released edition offers its options, is the format: it must never change.
Format 3, the wide one, adds the cast and any other key of a table, and has room for a game of any length.
"""

import json
from collections.abc import Sequence
from typing import Any, cast

from engine.editions import FIRST_CAST, RULES
from engine.errors import Invalid, TooNew, Unknown
from engine.formats import short_cast
from engine.formats.digits import LONG_TEXT, Reader, Writer
from engine.formats.record import MAX_EVENTS, story_check
from engine.game import Answer, Entry, Game, Setup
from engine.game.game import Pause
from engine.game.questions import index_of
from engine.inventions import NO_CAST, Cast
from engine.reading import Field, parse_json

KINDS = GAME, TRACK = "game", "track"
BOTS = ("", "random", "steady", "champion")
SPELLED_OUT = ("seats", "races", "tracks", "pairs", "fixed_order", "left_out", "edition", "rules", "cast", "featured")
# By whether it is wide: the bases for the racers left out, the undos, the moment and the entries.
BASES = {False: (64, 4096, 100_002, 20_001), True: (128, 2**24, 2**24, 2**24)}


def write_track(key: str) -> bytes:
    writer = Writer()
    writer.pick(TRACK, KINDS)
    writer.track(key)
    return writer.body()


def read_track(body: bytes) -> str:
    reader = Reader(body)
    if reader.pick(KINDS) != TRACK:
        raise Invalid("It does not hold a track.")
    return Field(reader.track()).track()


def write_game(game: Game, moment: int | None, wide: bool = False, known: Cast = NO_CAST) -> bytes:
    """Raises `OverflowError` for what the format has no room for. The reader must be given the same `known`."""
    writer, setup, entries = Writer(), game.setup, iter(game.entries)
    writer.pick(GAME, KINDS)
    _write_table(writer, setup, wide, known)
    counts = game.undone, 0 if moment is None else moment + 1, len(game.entries)
    for count, base in zip(counts, BASES[wide][1:], strict=True):
        writer.digit(count, base)

    def tell(pause: Pause) -> Entry | None:
        if entry := next(entries, None):
            if pause.chance and pause.chance.kind == "card":
                writer.name(cast(str, entry.value), _numbered(setup, pause.chance.options))
            else:
                if pause.questions:
                    writer.pick(entry.player, list(pause.questions))
                options = pause.need(entry.player).options
                writer.digit(index_of(entry.value, options), len(options))
        return entry

    Game(setup).play(tell)
    writer.digit(story_check(game.events), 2**32)
    return writer.body()


def read_game(body: bytes, wide: bool = False, known: Cast = NO_CAST) -> tuple[Game, int | None]:
    reader = Reader(body)
    if reader.pick(KINDS) != GAME:
        raise Invalid("It does not hold a game.")
    table = _read_table(reader, wide, known)
    undone, moment, count = map(reader.digit, BASES[wide][1:])

    def hear(pause: Pause) -> Entry | None:
        if len(game.entries) == count or not reader.left or len(game.events) > MAX_EVENTS:
            return None
        if pause.chance and pause.chance.kind == "card":
            return Entry(None, Field(reader.name(_numbered(game.setup, pause.chance.options))).any_racer())
        player = reader.pick(list(pause.questions)) if pause.questions else None
        return Entry(player, reader.pick(pause.need(player).options))

    try:
        game = Game(Setup.read(Field(table)))
        game.play(hear)
    except Unknown:
        raise TooNew("It was made by a newer version of Magical Athlete; update this one to open it.") from None
    if reader.left != story_check(game.events) or len(game.entries) != count or moment > len(game.events) + 1:
        raise Invalid("Its story does not follow from its dice and answers.")
    game.undone = undone
    return game, moment - 1 if moment else None


def _write_table(writer: Writer, setup: Setup, wide: bool, known: Cast) -> None:
    others = {key: value for key, value in setup.to_json().items() if key not in SPELLED_OUT}
    if (others or setup.cast or setup.featured) and not wide:
        raise OverflowError
    writer.digit(setup.rules, 256)
    if wide:
        short_cast.write_cast(writer, setup.cast, known)
        writer.text(json.dumps(others, separators=(",", ":")) if others else "", LONG_TEXT)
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
    for racers in (setup.left_out, setup.featured)[: 1 + wide]:
        writer.digit(len(racers), BASES[wide][0])
        for racer in racers:
            writer.name(racer, FIRST_CAST + setup.cast.ids)


def _read_table(reader: Reader, wide: bool, known: Cast) -> dict[str, Any]:
    if (rules := reader.digit(256)) > RULES:
        raise TooNew("It was played under newer rules; update Magical Athlete to open it.")
    invented = short_cast.read_cast(reader, known) if wide else {}
    others = Field(parse_json((wide and reader.text(LONG_TEXT)) or "{}")).entries(Field.text)
    return {
        **{key: field.value for key, field in others.items()},
        "rules": rules,
        "cast": invented,
        "edition": reader.name(("2025", "2026")),
        "seats": [{"name": reader.text(), "bot": reader.name(BOTS)} for _ in range(reader.digit(16))],
        "races": reader.digit(8),
        "tracks": [reader.track() for _ in range(4)],
        "pairs": bool(reader.digit(2)),
        "fixed_order": bool(reader.digit(2)),
        **{
            key: [reader.name((*FIRST_CAST, *invented)) for _ in range(reader.digit(BASES[wide][0]))]
            for key in ("left_out", "featured")[: 1 + wide]
        },
    }


def _numbered(setup: Setup, deck: Sequence[Answer]) -> list[str]:
    """Any other card is spelled out."""
    return [card for card in FIRST_CAST + setup.cast.ids if card in deck]
