"""The browser's history. Each entry knows its depth, and where the detour that it belongs to began.

A dialog adds a spare entry with the same address, so that Back closes it. A dialog closed in another way leaves that
entry in place, since taking it back is asynchronous and would race with the next address. It is reused, or skipped.
"""

import json
from contextlib import suppress
from typing import NamedTuple

from js import history, location
from pyodide.ffi import JsException


class Visit(NamedTuple):
    depth: int = 0
    spare: bool = False
    origin: str = ""  # the kind of address at which the detour began
    origin_depth: int = 0
    moved: bool = False  # a spare entry whose address is newer than that of the entry under it


def _stored(otherwise: Visit) -> Visit:
    with suppress(TypeError, ValueError):
        return Visit(*json.loads(history.state))
    return otherwise


def fragment() -> str:
    return str(location.hash.lstrip("#"))


here, _fragment = _stored(Visit()), fragment()


def _write(visit: Visit, address: str) -> None:
    global here, _fragment
    write = history.pushState if visit.depth > here.depth else history.replaceState
    with suppress(JsException):  # Safari allows only so many changes a minute
        write(json.dumps(visit), "", location.pathname + location.search + (f"#{address}" if address else ""))
        here, _fragment = visit, address


def own_depth() -> int:
    """Of the entry to come back to for this address."""
    return here.depth - (here.spare and not here.moved)


def push(address: str, origin: str = "", origin_depth: int = 0) -> None:
    _write(Visit(own_depth() + 1, False, origin, origin_depth), address)


def replace(address: str) -> None:
    _write(here._replace(moved=here.spare and (here.moved or address != _fragment)), address)


def add_spare() -> None:
    if not here.spare:
        replace(fragment())  # the first entry has no depth on it yet
        _write(here._replace(depth=here.depth + 1, spare=True), fragment())


def go_to_depth(depth: int) -> None:
    history.go(depth - here.depth)


def arrive() -> str:
    """After Back, Forward or a typed address. Says if it went "off" a spare entry, "onto" one, or "elsewhere"."""
    global here
    left, address = here, _fragment
    here = _stored(Visit(left.depth + 1))
    off, onto = left.spare and here.depth == left.depth - 1, here.spare and here.depth == left.depth + 1
    replace(address if off or onto else fragment())
    return "off" if off else "onto" if onto else "elsewhere"
