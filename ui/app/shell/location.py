"""The address bar and the tab's history."""

from contextlib import suppress

import js
from js import history, location, window
from pyodide.ffi import JsException

from ui.app.shell.storage import PREFIX


class BrowserLocation:
    @property
    def query(self) -> str:
        return str(location.search)

    @property
    def fragment(self) -> str:
        return str(location.hash.lstrip("#"))

    @property
    def state(self) -> str:
        return str(history.state or "")

    @property
    def is_local(self) -> bool:
        return location.hostname in ("localhost", "127.0.0.1", "[::1]")

    def link(self, address: str) -> str:
        return f"{location.origin}{location.pathname}#{address}"

    def write(self, state: str, address: str, push: bool) -> bool:
        write = history.pushState if push else history.replaceState
        with suppress(JsException):  # Safari allows only so many changes a minute
            write(state, "", location.pathname + location.search + (address and f"#{address}"))
            return True
        return False

    def move(self, steps: int) -> None:
        history.go(steps)

    def open_tab(self, address: str) -> None:
        window.open(self.link(address), "_blank", "noopener")

    def reload(self) -> None:
        location.reload()

    def remember(self, key: str, value: str) -> None:
        with suppress(JsException, AttributeError):
            js.sessionStorage.setItem(PREFIX + key, value)

    def recall(self, key: str) -> str:
        with suppress(JsException, AttributeError):
            return str(js.sessionStorage.getItem(PREFIX + key) or "")
        return ""
