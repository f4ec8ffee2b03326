"""The one listener, which turns the browser's events into actions."""

import asyncio
from typing import Any, NamedTuple

from js import document, window
from pyodide.ffi import JsException, create_proxy

from engine import Invalid
from engine.reading import MAX_BYTES, check_size
from ui.app.page.page import Page
from ui.app.shell.device import BrowserDevice
from ui.app.shell.guard import Guard

SHORTEST_FLICK = 30  # pixels
WAKE_SECONDS = 0.5
EVENTS = """click change input compositionend keydown pointerdown pointerup submit close measured storage popstate
    visibilitychange"""


class Touch(NamedTuple):
    control: Any
    point: complex


class BrowserUpload:
    def __init__(self, file: Any) -> None:
        self.file, self.name = file, str(file.name)

    async def read(self, most: int = MAX_BYTES) -> bytes:
        check_size(self.file.size, most)
        try:
            return bytes((await self.file.arrayBuffer()).to_bytes())
        except JsException:
            raise Invalid("The browser could not read it.") from None


class Listener:
    def __init__(self, page: Page, device: BrowserDevice, guard: Guard) -> None:
        self.page, self.device, self.guard = page, device, guard
        self._touch: Touch | None = None
        self._flicked_at = 0.0
        listener = create_proxy(self._handle)
        for kind in EVENTS.split():
            window.addEventListener(kind, listener, kind == "close")  # which doesn't bubble

    def _handle(self, event: Any) -> None:
        target, page = event.target, self.page
        match event.type:
            case "click":
                self._click(event)
            case "change" if target.type == "file" and target.files.length:
                self._send(target, "change", BrowserUpload(target.files.item(0)))
                target.value = ""  # so that the same file can be chosen again
            case "change" if target.type != "file":
                self._send(target, "change", target.checked if target.type == "checkbox" else target.value)
            case "input" | "compositionend" if not getattr(event, "isComposing", False):
                self._send(target, "input", getattr(target, "value", ""))
            case "submit":
                event.preventDefault()
                self._send(target, "submit")
            case "keydown":
                self._key(event)
            case "pointerdown":
                control = event.isPrimary and not event.button and target.closest("[data-flick]")  # a pinch is no flick
                self._touch = Touch(control, complex(event.clientX, event.clientY)) if control else None
                self._flicked_at = 0.0
            case "pointerup" if self._touch:
                self._flick(event, self._touch)
            case "measured":
                root = document.documentElement
                self._send(target, "size", target.clientWidth, target.clientHeight, root.clientWidth, root.clientHeight)
            case "close" if not target.open:
                page.call(page.close_dialog)
            case "popstate":
                page.arrive()
            case "storage" | "visibilitychange":
                self.device.renew_wake_lock()
                page.refresh()

    def _send(self, control: Any, kind: str, *given: object) -> None:
        if name := control.getAttribute(f"data-{kind}"):
            value = [control.getAttribute("data-value")] if control.hasAttribute("data-value") else []
            self.page.act(name, *value, *given)

    def _key(self, event: Any) -> None:
        document.documentElement.setAttribute("data-keyboard", "")
        key = getattr(event, "key", "")  # which a browser's autofill leaves out
        if key == "Enter" and event.repeat:
            event.preventDefault()  # a held key would answer questions that were never read
        elif key.startswith("Arrow") and event.target.hasAttribute("data-arrows"):
            event.preventDefault()
            self._send(event.target, "arrows", key)

    def _flick(self, event: Any, touch: Touch) -> None:
        self._touch, way = None, complex(event.clientX, event.clientY) - touch.point
        if abs(way) > SHORTEST_FLICK and touch.control.isConnected:
            self._flicked_at = event.timeStamp
            self._wake()
            if name := touch.control.getAttribute("data-flick"):
                self.page.act(name, way.real, way.imag)

    def _wake(self) -> None:
        if not self.page.store.settings.muted:
            self.page.browser.speaker.wake()
        self.device.renew_wake_lock()

    def _click(self, event: Any) -> None:
        if self._flicked_at and event.timeStamp - self._flicked_at < 50:  # a mouse's flick ends in a click
            return
        if self.page.screen.name == "home":  # which is silent, and the first waking is slow enough to delay a game
            asyncio.get_event_loop().call_later(WAKE_SECONDS, self._wake)
        else:
            self._wake()
        control = event.target.closest("[data-action]")
        if event.target.id == "dialog":
            self.page.call(self.page.close_dialog)
        elif control and self.guard.allows(event, control):
            self._send(control, "action", *_point(event, control))


def _point(event: Any, control: Any) -> tuple[float, ...]:
    if not control.hasAttribute("data-point"):
        return ()
    box = control.getBoundingClientRect()
    return (event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height
