"""Hands a link or a picture to the clipboard or to the device's share sheet."""

from typing import Any

import js
from js import File, location, navigator
from pyodide.ffi import JsException

from ui.app.shell.dom import Node, js_value


def links_work_only_here() -> bool:
    return location.hostname in ("localhost", "127.0.0.1", "[::1]")


async def copy_link(field: Node) -> bool:
    """False if the browser refuses. The link is then left selected, to be copied by hand."""
    try:
        await navigator.clipboard.writeText(field.value)
    except (JsException, AttributeError):
        field.select()
        return False
    return True


def as_file(blob: Any, name: str) -> Any:
    return File.new(js_value([blob]), name, js_value({"type": blob.type}))


def can_copy_picture() -> bool:
    return hasattr(js, "ClipboardItem")


async def copy_picture(file: Any) -> bool:
    try:
        await navigator.clipboard.write(js_value([js.ClipboardItem.new(js_value({file.type: file}))]))
    except JsException:
        return False
    return True


def can_send(file: Any = None) -> bool:
    if file is None:
        return hasattr(navigator, "share")
    return hasattr(navigator, "canShare") and bool(navigator.canShare(js_value({"files": [file]})))


async def send_link(link: str) -> bool:
    return await _send({"url": link})


async def send_picture(file: Any, link: str) -> bool:
    return await _send({"files": [file], "text": link})


async def _send(what: dict[str, object]) -> bool:
    """False if the browser refuses. Closing the sheet is no failure."""
    try:
        await navigator.share(js_value({"title": "Magical Athlete", **what}))
    except JsException as error:
        return bool(error.name == "AbortError")
    return True
