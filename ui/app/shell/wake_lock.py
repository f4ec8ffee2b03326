"""Keeps the screen lit. The browser drops the lock whenever the page is hidden, so `renew` follows each return."""

import asyncio
from contextlib import suppress
from typing import Any

from js import document, navigator
from pyodide.ffi import JsException

from ui.app.shell import tasks

_wanted = False
_held: Any = None
_busy = asyncio.Lock()


def want(wanted: bool) -> None:
    global _wanted
    _wanted = wanted
    renew()


def renew() -> None:
    if hasattr(navigator, "wakeLock") and _wanted != _holding():
        tasks.spawn(_settle(), lasting=True)


def _holding() -> bool:
    return _held is not None and not _held.released


async def _settle() -> None:
    global _held
    async with _busy:
        with suppress(JsException):  # refused on a low battery, and by Safari until a tap
            if _wanted and not _holding() and not document.hidden:
                _held = await navigator.wakeLock.request("screen")
            if _holding() and not _wanted:
                await _held.release()
