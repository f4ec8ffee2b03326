"""Hands a link to the clipboard or to the device's share sheet."""

from js import location, navigator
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


def can_send() -> bool:
    return hasattr(navigator, "share")


async def send_link(link: str) -> bool:
    """False if the browser refuses. Closing the sheet is no failure."""
    try:
        await navigator.share(js_value({"title": "Magical Athlete", "url": link}))
    except JsException as error:
        return bool(error.name == "AbortError")
    return True
