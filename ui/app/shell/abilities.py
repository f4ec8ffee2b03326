"""What this browser can do for a room."""

from contextlib import suppress

from js import document, navigator, window
from pyodide.ffi import JsException

from ui.app.shell.dom import js_value

BUZZ = [90, 60, 90]  # milliseconds on, off and on


def is_secure() -> bool:
    return bool(window.isSecureContext)


def has_webrtc() -> bool:
    return hasattr(window, "RTCPeerConnection")


def buzz() -> None:
    """Safari has no vibration, and the others allow none before a tap."""
    if hasattr(navigator, "vibrate") and navigator.userActivation.hasBeenActive:
        navigator.vibrate(js_value(BUZZ))


def could_fill_screen() -> bool:
    return bool(getattr(document, "fullscreenEnabled", False)) and not document.fullscreenElement


async def fill_screen() -> None:
    """Browsers allow it only within a few seconds of a click."""
    if could_fill_screen() and navigator.userActivation.isActive:
        with suppress(JsException):
            await document.documentElement.requestFullscreen()


def leave_full_screen() -> None:
    if getattr(document, "fullscreenElement", None):
        document.exitFullscreen()
