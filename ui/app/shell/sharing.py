"""Hands links, pictures and files to the clipboard, the share sheet or the downloads."""

from collections.abc import Callable
from typing import Any

import js
from js import URL, Blob, File, document, navigator, setTimeout
from pyodide.ffi import JsException

from ui.app.page.browser import Attachment
from ui.app.page.drawing import Drawing
from ui.app.shell.canvas import Canvas, video_type
from ui.app.shell.values import js_value


class BrowserSharing:
    def __init__(self) -> None:
        self._shown: dict[str, str] = {}  # one address for each type of file is kept alive

    def download(self, name: str, text: str) -> None:
        link = document.createElement("a")
        link.href = URL.createObjectURL(Blob.new(js_value([text]), js_value({"type": "application/json"})))
        link.download = name
        link.click()
        setTimeout(URL.revokeObjectURL, 60_000, link.href)

    def print_page(self) -> None:
        js.window.print()

    def can_send(self, attachment: Attachment | None = None) -> bool:
        if attachment is None:
            return hasattr(navigator, "share")
        return hasattr(navigator, "canShare") and bool(navigator.canShare(js_value({"files": [attachment.file]})))

    def can_copy_picture(self) -> bool:
        return hasattr(js, "ClipboardItem")

    async def send(self, link: str, attachment: Attachment | None = None) -> bool:
        what: dict[str, Any] = {"files": [attachment.file], "text": link} if attachment else {"url": link}
        try:
            await navigator.share(js_value({"title": "Magical Athlete", **what}))
        except JsException as error:
            return bool(error.name == "AbortError")
        return True

    async def copy(self, text: str) -> bool:
        try:
            await navigator.clipboard.writeText(text)
        except (JsException, AttributeError):
            return False
        return True

    async def copy_picture(self, picture: Attachment) -> bool:
        try:
            await navigator.clipboard.write(js_value([js.ClipboardItem.new(js_value({"image/png": picture.file}))]))
        except JsException:
            return False
        return True

    async def picture(self, drawing: Drawing, name: str) -> Attachment:
        return self._attach(await Canvas().png(drawing), name, "image/png")

    def can_record(self) -> bool:
        return bool(video_type())

    async def record(self, frame: Callable[[float], Drawing], seconds: float, name: str) -> Attachment | None:
        kind = video_type().partition(";")[0]
        try:
            blob = await Canvas().video(frame, seconds)
        except JsException:
            return None
        return self._attach(blob, f"{name}.{kind.removeprefix('video/')}", kind) if blob.size else None

    def _attach(self, blob: Any, name: str, kind: str) -> Attachment:
        file = File.new(js_value([blob]), name, js_value({"type": kind}))
        URL.revokeObjectURL(self._shown.get(kind, ""))
        self._shown[kind] = URL.createObjectURL(file)
        return Attachment(name, self._shown[kind], file)
