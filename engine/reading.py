"""Reads JSON that people or peers wrote, and names the place and the cause of anything wrong with it."""

from __future__ import annotations

import codecs
import difflib
import json
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeVar

from engine.race import POWERS, TRACKS

MAX_BYTES = 8_000_000  # a long game's record is about 100 kB
MAX_DEPTH = 20
T = TypeVar("T")


class Invalid(ValueError):
    """Input that can't be used. The message is for the person who gave it."""


class _Repeating(dict[str, Any]):
    """An object that gives a key twice. It is refused once its path is known, so the rest of a list can be read."""

    repeated: str


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = dict(pairs)
    if len(found) < len(pairs):
        found = _Repeating(found)
        found.repeated = Counter(key for key, _ in pairs).most_common(1)[0][0]
    return found


def _number(text: str) -> float:
    """Some tools write 3 as 3.0, which must not change a checksum."""
    number = float(text)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def check_size(size: int, max_bytes: int = MAX_BYTES) -> None:
    if size > max_bytes:
        raise Invalid(f"it is too large (the limit is {max_bytes / 1_000_000:g} MB)")


def parse_json(data: bytes | str, max_bytes: int = MAX_BYTES) -> Any:
    check_size(len(data), max_bytes)
    text = (data if isinstance(data, str) else _decode(data)).lstrip("\ufeff")
    if not text.strip():
        raise Invalid("it is empty")
    unclosed = _check_depth(text)
    try:
        return json.loads(text, object_pairs_hook=_object, parse_float=_number)
    except json.JSONDecodeError as error:
        cause = "it is cut short" if unclosed and _ran_out(error) else f"it is not valid JSON: {_slip(error)}"
        raise Invalid(f"{cause} (line {error.lineno}, column {error.colno})") from None
    except ValueError:
        raise Invalid("it holds a number that is too long") from None


def _decode(data: bytes) -> str:
    try:
        return data.decode("utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8")
    except UnicodeDecodeError as error:
        if error.end == len(data) and error.reason in ("unexpected end of data", "truncated data"):
            raise Invalid("it is cut short") from None
        raise Invalid("it is not UTF-8 text") from None


def _check_depth(text: str) -> bool:
    """Refuses nesting that would exhaust the parser's stack. Says whether a bracket was left open."""
    outside_strings = re.sub(r"\\.", "", text).split('"')[::2]
    depth = 0
    for bracket in re.sub(r"[^][{}]+", "", "".join(outside_strings)):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_DEPTH:
            raise Invalid(f"it is nested too deeply (the limit is {MAX_DEPTH} levels)")
    return depth > 0


def _ran_out(error: json.JSONDecodeError) -> bool:
    rest = error.doc[error.pos :].strip()
    return error.msg.startswith("Unterminated") or re.fullmatch(r"[-,.\w\\]{0,6}", rest) is not None


def _slip(error: json.JSONDecodeError) -> str:
    """The cause in plain words, for the slips that people make when typing or pasting JSON."""
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    # Python points at a trailing comma from 3.13, and at the bracket after it before that.
    if re.match(r",\s*[]}]", rest) or (before.endswith(",") and rest.startswith(("]", "}"))):
        return "remove the comma after the last item"
    if rest.startswith(("//", "/*", "#")):
        return "remove the comment"
    if rest.startswith("```"):
        return "remove the ``` lines around it"
    if rest.startswith(("'", "‘", "“", "”")):
        return 'use plain double quotes (")'
    return error.msg


def plain(name: str) -> str:
    """A name without case, spaces or punctuation, so that `M.O.U.T.H.` is `mouth`."""
    return "".join(letter for letter in unicodedata.normalize("NFKC", name[:100]).casefold() if letter.isalnum())


def show(value: object, length: int = 40) -> str:
    text = json.dumps(value)
    return text if len(text) <= length else text[: length - 3] + "..."


RACER_NAMES = {plain(racer): racer for racer in POWERS}
TRACK_NAMES = {track: track for track in TRACKS} | {"mildmile": "mild", "wildwilds": "wild"}
TRUTHS = {"true": True, "yes": True, "false": False, "no": False}


class Field:
    """A value and the path to it."""

    def __init__(self, value: Any, path: str = "") -> None:
        self.value = value
        self.path = path

    def fault(self, cause: str) -> Invalid:
        return Invalid(f"{self.path}: {cause}" if self.path else cause)

    def _not(self, wanted: str) -> Invalid:
        return self.fault(f"expected {wanted}, found {show(self.value)}")

    def child(self, key: str, value: Any) -> Field:
        return Field(value, f"{self.path}.{key}" if self.path else key)

    def entries(self, read_key: Callable[[Field], str]) -> dict[str, Field]:
        if not isinstance(self.value, dict):
            raise self._not("an object")
        if isinstance(self.value, _Repeating):
            raise self.fault(f"{show(self.value.repeated)} is given twice")
        found: dict[str, Field] = {}
        for written, value in self.value.items():
            key = read_key(Field(written, self.path))
            if key in found:
                raise self.fault(f"{show(key)} is given twice")
            found[key] = self.child(key, value)
        return found

    def fields(self, required: Collection[str] = (), **defaults: Any) -> dict[str, Field]:
        """An object with these keys and no others. A key left out, or null, takes its default."""
        keys = {plain(key): key for key in (*required, *defaults)}
        found = self.entries(lambda key: key.name(keys, "key"))
        for key in required:
            if key not in found:
                raise self.fault(f"{show(key)} is missing")
        for key, default in defaults.items():
            if key not in found or found[key].value is None:
                found[key] = self.child(key, default)
        return found

    def items(self, least: int = 0, most: int = 100_000) -> list[Field]:
        if not isinstance(self.value, list | tuple):
            raise self._not("a list")
        if not least <= len(self.value) <= most:
            wanted = least if least == most else f"{least} to {most}"
            raise self.fault(f"expected {wanted} items, found {len(self.value)}")
        return [Field(item, f"{self.path}[{index}]") for index, item in enumerate(self.value)]

    def number(self, least: int = -1_000_000, most: int = 1_000_000) -> int:
        value = self.value
        if isinstance(value, str) and re.fullmatch(r"\s*-?[0-9]{1,9}\s*", value):
            value = int(value)
        if type(value) not in (int, float) or not least <= value <= most or value != int(value):
            raise self._not(f"a whole number from {least} to {most}")
        return int(value)

    def truth(self) -> bool:
        value = TRUTHS.get(plain(self.value)) if isinstance(self.value, str) else self.value
        if not isinstance(value, bool):
            raise self._not("true or false")
        return value

    def text(self, most: int = 2000) -> str:
        if not isinstance(self.value, str):
            raise self._not("text")
        if len(self.value) > most:
            raise self.fault(f"the text is too long (the limit is {most} characters)")
        return self.value.encode(errors="replace").decode()  # a lone surrogate could not be printed or stored

    def name(self, names: Mapping[str, T], what: str) -> T:
        if not isinstance(self.value, str):
            raise self._not(f"the name of a {what}")
        key = plain(self.value)
        if key in names:
            return names[key]
        nearest = difflib.get_close_matches(key, names, n=1, cutoff=0.0 if what == "racer" else 0.7)
        known = ", ".join(dict.fromkeys(show(name) for name in names.values()))
        hint = f"did you mean {show(names[nearest[0]])}?" if nearest else f"use one of {known}"
        raise self.fault(f"unknown {what} {show(self.value)}; {hint}")

    def one_of(self, choices: Collection[str], what: str) -> str:
        if isinstance(self.value, str) and self.value in choices:
            return self.value
        return self.name({plain(choice): choice for choice in choices}, what)

    def racer(self) -> str:
        return self.value if isinstance(self.value, str) and self.value in POWERS else self.name(RACER_NAMES, "racer")

    def racers(self, least: int = 0, most: int = len(POWERS)) -> list[str]:
        return [item.racer() for item in self.items(least, most)]

    def track(self) -> str:
        return self.name(TRACK_NAMES, "track")
