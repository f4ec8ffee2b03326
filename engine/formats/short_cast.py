"""Invented racers in a short link. The order of the words in `inventions/rules.py` is part of the format."""

import json
from typing import Any

from engine.formats.digits import LONG_TEXT, Reader, Writer
from engine.inventions import Cast, Invention, Rule
from engine.inventions.rules import EACHES, FACTS, WHATS, WHENS, WHOS
from engine.race.powers.rolls import FACES
from engine.reading import parse_json

NUMBERS = range(-6, 11)
FLAGS = ("may", "once")
LOOKS, LOOK = 13, 64  # looks that are a list of fewer numbers than this, each below that, take a digit each


def write_invention(writer: Writer, invention: Invention) -> None:
    writer.text(invention.name)
    writer.digit(len(invention.rules), 4)
    for rule in invention.rules:
        _write_rule(writer, rule)
    looks = invention.looks
    if isinstance(looks, list) and len(looks) < LOOKS and all(type(n) is int and 0 <= n < LOOK for n in looks):
        writer.digit(len(looks), LOOKS + 1)
        for number in looks:
            writer.digit(number, LOOK)
    else:
        writer.digit(LOOKS, LOOKS + 1)
        writer.text("" if looks is None else json.dumps(looks, separators=(",", ":")), LONG_TEXT)


def read_invention(reader: Reader) -> dict[str, Any]:
    """As JSON, which is still to be checked."""
    written: dict[str, Any] = {"name": reader.text(), "rules": [_read_rule(reader) for _ in range(reader.digit(4))]}
    if (count := reader.digit(LOOKS + 1)) < LOOKS:
        return written | {"looks": [reader.digit(LOOK) for _ in range(count)]}
    return written | {"looks": parse_json(reader.text(LONG_TEXT) or "null")}


def write_cast(writer: Writer, cast: Cast, known: Cast) -> None:
    """Those that the reader has take one bit each."""
    writer.some(cast.inventions, known.inventions)
    others = [invention for invention in cast if invention not in known.inventions]
    writer.digit(len(others), 64)
    for invention in others:
        writer.text(invention.id.removeprefix("my-"))
        write_invention(writer, invention)


def read_cast(reader: Reader, known: Cast) -> dict[str, Any]:
    had = Cast(tuple(reader.some(known.inventions))).to_json()
    written = had | {"my-" + reader.text(): read_invention(reader) for _ in range(reader.digit(64))}
    return dict(sorted(written.items()))


def _write_rule(writer: Writer, rule: Rule) -> None:
    writer.pick(rule.when, WHENS)
    writer.some(rule.faces, FACES)
    writer.some(rule.facts, FACTS)
    writer.some([flag for flag in FLAGS if getattr(rule, flag)], FLAGS)
    writer.digit(len(rule.do), 4)
    for effect in rule.do:
        writer.pick(effect.who, WHOS)
        writer.pick(effect.what, WHATS)
        writer.pick(effect.n, NUMBERS)
        writer.pick(effect.each, ("", *EACHES))


def _read_rule(reader: Reader) -> dict[str, Any]:
    return {
        "when": reader.pick(WHENS),
        "faces": reader.some(FACES) or None,
        "if": reader.some(FACTS) or None,
        **dict.fromkeys(reader.some(FLAGS), True),
        "do": [
            {
                "who": reader.pick(WHOS),
                "what": reader.pick(WHATS),
                "n": reader.pick(NUMBERS) or None,
                "each": reader.pick(("", *EACHES)) or None,
            }
            for _ in range(reader.digit(4))
        ],
    }
