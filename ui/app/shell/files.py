"""Files, in and out."""

from typing import Any

from js import URL, Blob, setTimeout
from pyodide.ffi import JsException

from engine.game import Invalid
from engine.reading import MAX_BYTES, check_size
from ui.app.shell.actions import current_event
from ui.app.shell.dom import Node, h, icon, js_value
from ui.app.words.catalogue import tr


def download(name: str, text: str) -> None:
    address = URL.createObjectURL(Blob.new(js_value([text]), js_value({"type": "application/json"})))
    h("a", href=address, download=name).click()
    setTimeout(URL.revokeObjectURL, 60_000, address)


def file_button(action: str, text: str) -> Node:
    return h("label.button.file", icon("open"), text, h("input", type="file", data_change=action))


def chosen_file() -> Any:
    """While handling a `file_button`'s change: its file, or None. Test for None, since an empty file is falsy."""
    field = current_event().target
    file = field.files.item(0) if field.files.length else None
    field.value = ""  # so that the same file can be chosen again
    return file


async def read_file(file: Any, most: int = MAX_BYTES) -> bytes:
    """Raises `Invalid`. A huge file is refused without being read."""
    check_size(file.size, most)
    try:
        return bytes((await file.arrayBuffer()).to_bytes())
    except JsException:
        raise Invalid(tr("The browser could not read it.")) from None
