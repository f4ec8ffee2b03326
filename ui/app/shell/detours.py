"""Going to a replay, the lab or the guide, with one tap to come back; and keeping one's place over a refresh."""

import re
import zlib
from contextlib import suppress
from urllib.parse import unquote

import js
from js import history, location, window
from pyodide.ffi import JsException

from ui.app.shell.app import App
from ui.app.shell.dom import Node, button, h, icon
from ui.app.shell.storage import PREFIX
from ui.app.words import sharing as say

# A chat app may percent-encode the equals sign, even twice, or take a full stop into the link.
ADDRESS = re.compile(r"(watch|replay|lab|guide)(?:=|%(?:25)?3D|\W*$)(.*)", re.IGNORECASE)


def open_detour(app: App, fragment: str) -> bool:
    """Opens a replay, the lab or the guide, if the address names one. None of them is loaded until then."""
    found = ADDRESS.match(fragment)
    if found is None:
        return False
    name, value = found[1].lower(), unquote(found[2]).strip(" .,;:!?)")
    if name == "lab":
        from ui.app.screens.lab.lab import open_lab

        open_lab(app, value)
    elif name == "guide":
        from ui.app.screens.guide.screen import open_guide

        open_guide(app, value)
    else:
        from ui.app.screens.replay.screen import watch_link, watch_saved

        (watch_saved if name == "watch" else watch_link)(app, value)
    return True


def watch_table(app: App) -> None:
    if app.table and app.library.is_stored(app.table.id):
        detour(app, f"watch={app.table.id}")
    elif app.table:
        from engine.formats.links import game_link

        detour(app, game_link(app.table.game))


def full_address(fragment: str) -> str:
    return f"{location.origin}{location.pathname}#{fragment}"


def detour(app: App, fragment: str) -> None:
    """Opens a new tab if leaving this one would give up a seat in a room, or a game that could not be saved."""
    origin = re.split(r"\W", location.hash.lstrip("#").lower())[0]
    if origin.startswith("room") or (app.table and not app.library.is_stored(app.table.id)):
        app.close_dialog()
        window.open(full_address(fragment), "_blank", "noopener")
    elif location.hash == f"#{fragment}":
        app.close_dialog()
    else:
        _go(app, fragment, origin, 1)


def onward(app: App, fragment: str) -> None:
    """Goes a page further within a detour. The way back still leads to where the detour began."""
    origin, steps = _trail()
    _go(app, fragment, origin, steps + 1)


def _go(app: App, fragment: str, origin: str, steps: int) -> None:
    app.set_address(fragment)
    history.replaceState(f"{origin} {steps}", "")
    keep_place(None)
    app.follow_address()


def _trail() -> tuple[str, int]:
    """The kind of address at which the detour began, and how many steps ago. The browser keeps it over a refresh."""
    origin, _, steps = (history.state if isinstance(history.state, str) else "").partition(" ")
    return origin, int(steps) if steps.isdecimal() else 0


def go_back() -> None:
    history.go(-max(1, _trail()[1]))


def stay_at(fragment: str) -> None:
    """Changes the address, and keeps the way back."""
    with suppress(JsException):  # Safari allows only so many changes a minute
        history.replaceState(history.state, "", f"{location.pathname}{location.search}#{fragment}")


def way_back() -> Node | None:
    origin, _ = _trail()
    if not origin:
        return None
    return button(".tool.way-back", "back", h("span.mirrored", icon("onward")), say.BACK_TO.get(origin, say.BACK))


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
