"""The invented racers that this device keeps, and the one on the workbench.

An id is made from all else about a racer, so an edit gives a new id, and a game's copy never changes. The old id is
remembered as having become the new, which is how options follow an edit, and how a merge knows which copy went further.
"""

import json
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from engine import Field, Invalid
from engine.inventions import Cast, Invention
from engine.inventions.reader import read_id, read_invention
from engine.inventions.rules import NAME_LENGTH
from engine.inventions.shipped import pack
from engine.reading import parse_json
from ui.app.saves.kept import Kept, free_name
from ui.app.saves.places import Storage, StorageFailed, plain_object
from ui.app.saves.tracks import AnyOptions

MOST, MOST_EDITS = 200, 2000
BENCH = "workbench"


class Work(NamedTuple):
    racer: Invention
    changes: str = ""  # the kept racer that it began as

    @classmethod
    def read(cls, field: Field) -> "Work":
        racer, changes = field.items(2, 2)
        return cls(read_invention("", racer).with_own_id(), changes.text())


class Racers(Kept):
    key = "racers"

    def __init__(self, storage: Storage) -> None:
        super().__init__(storage)
        self._unstored: list[Work] = []

    def all(self) -> list[Invention]:
        """The newest first."""
        return _readable(self._content()["kept"])

    def cast(self) -> Cast:
        """All that can be raced here beside the printed ones. A table takes only some of them."""
        return pack().plus(*self.all())

    def follow(self, options: AnyOptions) -> AnyOptions:
        return replace(options, racers=Cast(self.as_now(*options.racers))) if options.racers else options

    def as_now(self, *racers: Invention) -> tuple[Invention, ...]:
        """Each as last edited. One that was deleted stays as it was."""
        content = self._content()
        ids = [content["became"].get(racer.id, "") for racer in racers]
        edited = {racer.id: racer for racer in _readable({key: content["kept"].get(key) for key in ids})}
        return tuple(map(edited.get, ids, racers))

    def keep(self, racer: Invention, instead_of: str = "") -> Invention:
        """Gives it as kept, which is with a number if another has its name. Raises `Invalid` or `StorageFailed`."""
        content = self._content()
        racer = _add(content, racer.with_own_id(), instead_of)
        self.write(content)
        return racer

    def forget(self, racer: str) -> None:
        content = self._content()
        self.write(content | {"kept": {key: its for key, its in content["kept"].items() if key != racer}})

    def merged(self, other: Field) -> dict[str, Any]:
        content, theirs = self._content(), _shaped(plain_object(other))
        for racer in reversed(_readable(theirs["kept"])):
            if content["became"].get(racer.id, racer.id) not in content["kept"]:
                earlier = [old for old, new in theirs["became"].items() if new == racer.id]
                kept = _add(content, racer, next((old for old in earlier if old in content["kept"]), ""))
                unknown = (old for old in earlier if old not in (*content["kept"], *content["became"]))
                content["became"] |= dict.fromkeys(unknown, kept.id) | ({racer.id: kept.id} if kept != racer else {})
        return content

    def on_bench(self) -> list[Work]:
        """What Undo can bring back, and last of all what lies there now."""
        with suppress(Invalid):
            return self._unstored or [
                Work.read(item) for item in Field(parse_json(self.storage.get(BENCH) or "")).items()
            ]
        return []

    def leave_on_bench(self, steps: list[Work]) -> None:
        try:
            self.storage.set(BENCH, json.dumps([[racer.to_json(), changes] for racer, changes in steps]))
            self._unstored = []
        except StorageFailed:
            self._unstored = steps

    def _content(self) -> dict[str, Any]:
        return _shaped(self.stored())


def _shaped(stored: dict[str, Any]) -> dict[str, Any]:
    shaped: dict[str, Any] = stored | {key: {} for key in ("kept", "became") if not isinstance(stored.get(key), dict)}
    return shaped | {"became": {old: new for old, new in shaped["became"].items() if isinstance(new, str)}}


def _readable(kept: dict[str, Any]) -> list[Invention]:
    racers = []
    for key, written in kept.items():
        with suppress(Invalid):
            racers.append(read_invention(read_id(Field(key)), Field(written)))
    return racers


def _add(content: dict[str, Any], racer: Invention, instead_of: str) -> Invention:
    others = {key: written for key, written in content["kept"].items() if key != instead_of}
    if racer.id not in others:
        if len(others) >= MOST:
            raise Invalid("This device keeps at most {limit} racers. Delete some first.", limit=MOST)
        taken = [str(written.get("name")) for written in others.values() if isinstance(written, dict)]
        if racer.name in taken:
            racer = racer._replace(name=free_name(racer.name, taken, NAME_LENGTH)).with_own_id()
        others = {racer.id: racer.to_json()} | others
    became = {old: racer.id if new == instead_of else new for old, new in content["became"].items()}
    edits = [(old, new) for old, new in (became | {instead_of: racer.id}).items() if old not in ("", racer.id)]
    content.update(kept=others, became=dict(edits[-MOST_EDITS:]))
    return racer
