"""The one listener, for every control and for the browser's news."""

from typing import Any

from js import document, window
from pyodide.ffi import create_proxy

from ui.app.shell import address, audio, dialogs, focus, guard, screen, tasks, wake_lock
from ui.app.shell.actions import act
from ui.app.shell.dom import by_id

EVENTS = ("click", "change", "input", "keydown", "submit", "close", "storage", "popstate", "visibilitychange")


def start() -> None:
    """Opens the address, and tells the boot script that Python is up."""
    listener = create_proxy(lambda event: tasks.call(_handle, event))
    for kind in EVENTS:
        window.addEventListener(kind, listener, kind == "close")  # which doesn't bubble
    screen.mark(step=0)
    address.follow()
    focus.watch()
    window.magicalAthlete.ready()


def _handle(event: Any) -> object:
    target = event.target
    match event.type:
        case "click":
            return _click(event)
        case "change" | "input" if name := target.getAttribute(f"data-{event.type}"):
            return act(name, "" if target.type == "checkbox" and not target.checked else target.value)
        case "submit":
            event.preventDefault()
            return act(target.getAttribute("data-submit"), "")
        case "keydown":
            document.documentElement.setAttribute("data-keyboard", "")
            if getattr(event, "repeat", False) and event.key == "Enter":
                event.preventDefault()  # a held key would answer questions that were never read
            if (name := target.getAttribute("data-arrows")) and getattr(event, "key", "").startswith("Arrow"):
                event.preventDefault()
                return act(name, event.key)
        case "close" if not dialogs.is_open():
            dialogs.close()
        case "storage":
            screen.tell("storage")
        case "popstate":
            address.arrive()
        case "visibilitychange":
            wake_lock.renew()
    return None


def _click(event: Any) -> object:
    audio.wake()
    wake_lock.renew()
    if event.target == by_id("dialog"):
        dialogs.close()
    control = event.target.closest("[data-action]")
    if control and guard.allows(event, control):
        return act(control.getAttribute("data-action"), control.getAttribute("data-value") or "")
    return None
