"""Screens meet by address. A detour is a visit to a replay, the lab or the guide, with one tap to come back."""

import re
import zlib
from collections.abc import Callable
from contextlib import suppress

import js
from js import location, window
from pyodide.ffi import JsException

from ui.app.shell import device, dialogs, history, screen, tasks
from ui.app.shell.storage import PREFIX
from ui.app.story.table import Table

route: Callable[[str], object] = print  # opens the screen that a fragment names
fragment = history.fragment


def go(address: str, replace: bool = False) -> None:
    change(address, replace)
    follow()


def change(address: str, replace: bool = False) -> None:
    """Changes what a refresh would open, and nothing else. With `replace`, the way back from a detour is kept."""
    (history.replace if replace or address == fragment() else history.push)(address)


def follow() -> None:
    screen.leave()
    tasks.call(route, fragment())


def arrive() -> None:
    """The browser has moved in its history."""
    match history.arrive():
        case "off" if dialogs.is_open():
            dialogs.close()
        case "off":
            history.go_to_depth(history.here.depth - 1)
        case "onto":
            history.go_to_depth(history.here.depth + 1)
        case _:
            follow()


def query() -> str:
    return str(location.search)


def full(address: str) -> str:
    return f"{location.origin}{location.pathname}#{address}"


def reload() -> None:
    location.reload()


def detour(address: str) -> None:
    """Opens a new tab if leaving this one would give up a seat in a room, or a game that is not saved."""
    kind = re.split(r"\W", fragment().lower())[0]
    dialogs.close()
    if kind.startswith("room") or (screen.table and not can_return_to(screen.table)):
        window.open(full(address), "_blank", "noopener")
    elif address != fragment():
        _step(address, kind, history.own_depth())


def can_return_to(table: Table) -> bool:
    return table.kept and device.library.is_stored(table.id)


def onward(address: str) -> None:
    """Goes a page further within a detour. The way back still leads to where the detour began."""
    _step(address, history.here.origin, history.here.origin_depth)


def _step(address: str, origin: str, origin_depth: int) -> None:
    history.push(address, origin, origin_depth)
    keep_place(None)
    follow()


def origin() -> str:
    """The kind of address at which this detour began, such as "game", if this is one."""
    return history.here.origin


def end_detour() -> None:
    if origin():  # the button stays up while a game is fetched, and a second tap would go on to Home
        history.go_to_depth(history.here.origin_depth)


def _place_key() -> str:
    return f"{PREFIX}place:{zlib.crc32(location.hash.encode())}"


def keep_place(place: int | None) -> None:
    """For this address, in this tab alone."""
    with suppress(JsException, AttributeError):
        js.sessionStorage.setItem(_place_key(), str(place))


def kept_place() -> int | None:
    with suppress(JsException, AttributeError, TypeError, ValueError):
        return int(js.sessionStorage.getItem(_place_key()))
    return None
