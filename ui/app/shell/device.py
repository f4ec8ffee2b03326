"""What the device itself can do."""

import asyncio
from contextlib import suppress
from typing import Any

from js import document, matchMedia, navigator, window
from pyodide.ffi import JsException

from ui.app.shell.values import js_value

BUZZ = [90, 60, 90]  # milliseconds on, off and on


class BrowserDevice:
    def __init__(self) -> None:
        self._still = matchMedia("(prefers-reduced-motion: reduce)")
        self._awake = False
        self._lock: Any = None
        self._settling: asyncio.Future[None] | None = None
        self.is_secure = bool(window.isSecureContext)
        self.home_screen = {True: "added", False: "offered", None: ""}[getattr(navigator, "standalone", None)]

    @property
    def hidden(self) -> bool:
        return bool(document.hidden)

    @property
    def moves(self) -> bool:
        return not self._still.matches

    @property
    def could_fill_screen(self) -> bool:
        return bool(getattr(document, "fullscreenEnabled", False)) and not document.fullscreenElement

    async def fill_screen(self) -> None:
        """Browsers allow it only within a few seconds of a click."""
        if self.could_fill_screen and navigator.userActivation.isActive:
            with suppress(JsException):
                await document.documentElement.requestFullscreen()

    def leave_full_screen(self) -> None:
        if getattr(document, "fullscreenElement", None):
            document.exitFullscreen()

    def buzz(self) -> None:
        """Safari has no vibration, and the others allow none before a tap."""
        if hasattr(navigator, "vibrate") and navigator.userActivation.hasBeenActive:
            navigator.vibrate(js_value(BUZZ))

    def keep_awake(self, wanted: bool) -> None:
        self._awake = wanted
        self.renew_wake_lock()

    def renew_wake_lock(self) -> None:
        """The browser drops it whenever the page is hidden."""
        if hasattr(navigator, "wakeLock") and self._awake != self._locked and not self._settling:
            self._settling = asyncio.ensure_future(self._settle())

    @property
    def _locked(self) -> bool:
        return self._lock is not None and not self._lock.released

    async def _settle(self) -> None:
        with suppress(JsException):  # refused on a low battery, and by Safari until a tap
            while self._awake != self._locked and not document.hidden:
                self._lock = await (navigator.wakeLock.request("screen") if self._awake else self._lock.release())
        self._settling = None
