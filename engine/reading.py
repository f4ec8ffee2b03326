"""Reads JSON that people or peers wrote, and names the place and the cause of anything wrong with it."""

from __future__ import annotations

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Collection, Mapping
from typing import Any, TypeVar

from engine.editions import PRINTINGS, STANDARD
from engine.errors import Invalid, Unknown
from engine.race import TRACKS, Track
from engine.race.track import NAME_LENGTH, OWN

MAX_BYTES = 8_000_000  # a long game's record is about 100 kB
MAX_DEPTH = 20
T = TypeVar("T")
JOINERS = "\u200c\u200d"  # invisible, but emoji and several scripts need them
# A region's flag is a black flag and a few invisible tags. Anywhere else, tags could only hide text.
LETTER = re.compile("\U0001f3f4[\U000e0030-\U000e007a]{3,7}\U000e007f|.", re.DOTALL)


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
        raise Invalid("It is too large (the limit is {limit} MB).", limit=f"{max_bytes / 1_000_000:g}")


def decode(data: bytes | str, errors: str = "strict") -> str:
    return data if isinstance(data, str) else data.decode(json.detect_encoding(data), errors)


def parse_json(data: bytes | str, max_bytes: int = MAX_BYTES) -> Any:
    check_size(len(data), max_bytes)
    try:
        text = decode(data).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        if error.reason in ("unexpected end of data", "truncated data"):
            raise Invalid("It is cut short.") from None
        raise Invalid("It is the wrong kind of file (not UTF-8 text).") from None
    if not text.strip():
        raise Invalid("It is empty.")
    unclosed = _check_depth(text)
    try:
        return json.loads(text, object_pairs_hook=_object, parse_float=_number)
    except json.JSONDecodeError as error:
        raise _slip(error, unclosed) from None
    except ValueError:
        raise Invalid("It holds a number that is too long.") from None


def _check_depth(text: str) -> bool:
    """Refuses nesting that would exhaust the parser's stack. Says whether a bracket was left open."""
    outside_strings = re.sub(r"\\.", "", text).split('"')[::2]
    depth = 0
    for bracket in re.sub(r"[^][{}]+", "", "".join(outside_strings)):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_DEPTH:
            raise Invalid("It is nested too deeply (the limit is {limit} levels).", limit=MAX_DEPTH)
    return depth > 0


def _slip(error: json.JSONDecodeError, unclosed: bool) -> Invalid:
    """The cause in plain words, for the slips that people make when typing or pasting JSON."""
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    at: dict[str, Any] = {"line": error.lineno, "column": error.colno}
    if not re.match(r'\s*(\{|\[\s*([]{["\d-]|$)|//|/\*|```|#[^{]*\{\s*")', error.doc):
        return Invalid("It is the wrong kind of file (not valid JSON).")
    if unclosed and (error.msg.startswith("Unterminated") or re.fullmatch(r"[-,.\w\\]{0,6}", rest.strip())):
        return Invalid("It is cut short (line {line}, column {column}).", **at)
    # Python points at a trailing comma from 3.13, and at the bracket after it before that.
    if re.match(r",\s*[]}]", rest) or (before.endswith(",") and rest.startswith(("]", "}"))):
        return Invalid(
            "It is not valid JSON: remove the comma after the last item (line {line}, column {column}).", **at
        )
    if rest.startswith(("//", "/*", "#")):
        return Invalid("It is not valid JSON: remove the comment (line {line}, column {column}).", **at)
    if rest.startswith("```"):
        return Invalid("It is not valid JSON: remove the ``` lines around it (line {line}, column {column}).", **at)
    if rest.startswith(("'", "‘", "“", "”")):
        return Invalid('It is not valid JSON: use plain double quotes (") (line {line}, column {column}).', **at)
    return Invalid("It is not valid JSON: something is missing or out of place (line {line}, column {column}).", **at)


def visible(text: str) -> str:
    """Without the characters that would move a cursor, hide text or reverse it. Any space becomes a plain one."""
    letters = (" " if letter.isspace() else letter for letter in LETTER.findall(text))
    return "".join(c for c in letters if c in JOINERS or unicodedata.category(c[0]) not in ("Cc", "Cf", "Cs"))


def tidy_text(text: str, length: int) -> str:
    """One line of at most `length` characters, with no control characters or direction overrides."""
    kept = " ".join(visible(text[: 20 * length]).split()).strip(JOINERS + " ")
    return kept if len(kept) <= length else visible(kept[: length - 1]).rstrip(JOINERS + " ") + "…"


def plain(name: str) -> str:
    """A name without case, spaces or punctuation, so that `M.O.U.T.H.` is `mouth`."""
    return "".join(letter for letter in unicodedata.normalize("NFKC", name[:100]).casefold() if letter.isalnum())


def show(value: object, length: int = 40) -> str:
    text = json.dumps(value)
    return text if len(text) <= length else text[: length - 3] + "..."


INVENTED_ID = re.compile(r"my-[a-z0-9-]{0,40}")
TRACK_NAMES = {track: track for track in TRACKS} | {"mildmile": "mild", "wildwilds": "wild"}
TRUTHS = {"true": True, "yes": True, "false": False, "no": False}


class Field:
    """A value and the path to it."""

    def __init__(self, value: Any, path: str = "") -> None:
        self.value = value
        self.path = path

    def fault(self, code: str, /, **fields: object) -> Invalid:
        """A sentence may name `{found}`, the value."""
        return Invalid(code, place=self.path, **fields, **({"found": show(self.value)} if "{found}" in code else {}))

    def child(self, key: str, value: Any) -> Field:
        return Field(value, f"{self.path}.{key}" if self.path else key)

    def entries(self, read_key: Callable[[Field], str]) -> dict[str, Field]:
        if not isinstance(self.value, dict):
            raise self.fault("Expected an object, found {found}.")
        if isinstance(self.value, _Repeating):
            raise self.fault("{key} is given twice.", key=show(self.value.repeated))
        found: dict[str, Field] = {}
        for written, value in self.value.items():
            key = read_key(Field(written, self.path))
            if key in found:
                raise self.fault("{key} is given twice.", key=show(key))
            found[key] = self.child(key, value)
        return found

    def fields(self, required: Collection[str] = (), **defaults: Any) -> dict[str, Field]:
        """An object with these keys and no others. A key left out, or null, takes its default."""
        keys = {plain(key): key for key in (*required, *defaults)}
        found = self.entries(lambda key: key.name(keys, "key"))
        for key in required:
            if key not in found:
                raise self.fault("{key} is missing.", key=show(key))
        for key, default in defaults.items():
            if key not in found or found[key].value is None:
                found[key] = self.child(key, default)
        return found

    def items(self, least: int = 0, most: int = 100_000) -> list[Field]:
        if not isinstance(self.value, list | tuple):
            raise self.fault("Expected a list, found {found}.")
        if (count := len(self.value)) != least == most:
            raise self.fault("Expected {wanted} items, found {count}.", wanted=least, count=count)
        if not least <= count <= most:
            raise self.fault("Expected {least} to {most} items, found {count}.", least=least, most=most, count=count)
        return [Field(item, f"{self.path}[{index}]") for index, item in enumerate(self.value)]

    def number(self, least: int = -1_000_000, most: int = 1_000_000) -> int:
        value = self.value
        if isinstance(value, str) and re.fullmatch(r"\s*-?[0-9]{1,9}\s*", value):
            value = int(value)
        if type(value) not in (int, float) or not least <= value <= most or value != int(value):
            raise self.fault("Expected a whole number from {least} to {most}, found {found}.", least=least, most=most)
        return int(value)

    def truth(self) -> bool:
        value = TRUTHS.get(plain(self.value)) if isinstance(self.value, str) else self.value
        if not isinstance(value, bool):
            raise self.fault("Expected true or false, found {found}.")
        return value

    def text(self, most: int = 2000) -> str:
        if not isinstance(self.value, str):
            raise self.fault("Expected text, found {found}.")
        if len(self.value) > most:
            raise self.fault("The text is too long (the limit is {limit} characters).", limit=most)
        return self.value.encode(errors="replace").decode()  # a lone surrogate could not be printed or stored

    def name(self, names: Mapping[str, T], what: str) -> T:
        if not isinstance(self.value, str):
            raise self.fault("Expected a name, found {found}.")
        key = plain(self.value)
        if key in names:
            return names[key]
        import difflib  # slow to load, and seldom needed

        about: dict[str, Any] = {"place": self.path, "what": what, "found": show(self.value)}
        if nearest := difflib.get_close_matches(key, names, n=1, cutoff=0.0 if what == "racer" else 0.7):
            raise Unknown("Unknown name {found}; did you mean {nearest}?", nearest=show(names[nearest[0]]), **about)
        known = ", ".join(dict.fromkeys(show(name) for name in names.values()))
        raise Unknown("Unknown name {found}; use one of {known}.", known=known, **about)

    def one_of(self, choices: Collection[str], what: str) -> str:
        if isinstance(self.value, str) and self.value in choices:
            return self.value
        return self.name({plain(choice): choice for choice in choices}, what)

    def racer(self, known: Collection[str] = STANDARD.powers) -> str:
        """One of a table's `powers`; a printed racer, if there is no table."""
        return self.one_of(known, "racer")

    def racers(self, least: int = 0, most: int = 100, known: Collection[str] = STANDARD.powers) -> list[str]:
        return [item.racer(known) for item in self.items(least, most)]

    def any_racer(self) -> str:
        """A printed racer or the id of any invented one, where something else will check that it is at the table."""
        return self.value if isinstance(self.value, str) and INVENTED_ID.fullmatch(self.value) else self.racer()

    def track(self) -> str:
        """A track's id, from its name, its id or its signs."""
        written = self.value
        if isinstance(written, str):
            if not written.startswith(OWN):
                return self.name(TRACK_NAMES, "track")
            written = Track.of(self.text(100)).to_json()
        given = Field(written, self.path).fields(name="", stars=(), footprints=(), arrows={})
        name = tidy_text(unicodedata.normalize("NFC", given["name"].text()), NAME_LENGTH)
        stars, footprints = ([space.number() for space in given[key].items(0, 100)] for key in ("stars", "footprints"))
        arrows = given["arrows"].entries(lambda space: str(space.number()))
        distances = {int(space): arrow.number() for space, arrow in arrows.items()}
        try:
            return Track.own(name, stars, footprints, distances).id
        except Invalid as error:
            raise self.fault(error.code, **error.fields) from None

    def edition(self) -> str:
        return Field(str(self.value) if type(self.value) is int else self.value, self.path).one_of(PRINTINGS, "edition")
