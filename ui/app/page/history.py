"""The browser's history. Each entry knows its depth, and where the detour that it belongs to began.

A dialog adds a spare entry with the same address, so that Back closes it. A dialog closed in another way leaves that
entry in place, since taking it back is asynchronous and would race with the next address. It is reused, or skipped.
"""

import json
import secrets
from contextlib import suppress
from typing import NamedTuple

from ui.app.page.browser import Location


class Visit(NamedTuple):
    depth: int = 0
    spare: bool = False
    origin: str = ""  # the kind of address at which the detour began, such as "game"
    origin_depth: int = 0
    moved: bool = False  # a spare entry whose address is newer than that of the entry under it
    id: str = ""


class History:
    def __init__(self, location: Location) -> None:
        self.location = location
        self.here, self.address = self._stored(0), location.fragment
        self.replace(self.address)

    @property
    def own_depth(self) -> int:
        """Of the entry to come back to for this address."""
        return self.here.depth - (self.here.spare and not self.here.moved)

    @property
    def place(self) -> int | None:
        """How far this visit had got in a replay or a list. A refresh and Back find it; a new visit doesn't."""
        kept = self.location.recall(f"place:{self.here.id}")
        return int(kept) if kept.isdecimal() else None

    @place.setter
    def place(self, place: int | None) -> None:
        self.location.remember(f"place:{self.here.id}", str(place))

    def push(self, address: str, origin: str = "", origin_depth: int = 0) -> None:
        self._write(Visit(self.own_depth + 1, False, origin, origin_depth, False, secrets.token_hex(4)), address)

    def replace(self, address: str) -> None:
        """Changes what a refresh would open, and nothing else."""
        here = self.here
        self._write(here._replace(moved=here.spare and (here.moved or address != self.address)), address)

    def add_spare(self) -> None:
        if not self.here.spare:
            self._write(self.here._replace(depth=self.here.depth + 1, spare=True), self.address)

    def go_to_depth(self, depth: int) -> None:
        self.location.move(depth - self.here.depth)

    def arrive(self) -> int:
        """After Back, Forward or a typed address. Gives -1 if it went off a spare entry, 1 if onto one, or else 0."""
        left, self.here = self.here, self._stored(self.here.depth + 1)
        steps = self.here.depth - left.depth
        spare = (steps == -1 and left.spare) or (steps == 1 and self.here.spare)
        self.replace(self.address if spare else self.location.fragment)
        return steps * spare

    def _stored(self, depth: int) -> Visit:
        visit = Visit(depth)
        with suppress(TypeError, ValueError):
            visit = Visit(*json.loads(self.location.state))
        return visit._replace(id=visit.id or secrets.token_hex(4))

    def _write(self, visit: Visit, address: str) -> None:
        if self.location.write(json.dumps(visit), address, visit.depth > self.here.depth):
            self.here = visit
        self.address = address
