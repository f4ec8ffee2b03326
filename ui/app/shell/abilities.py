"""What this browser can do for a room."""

from js import window


def is_secure() -> bool:
    return bool(window.isSecureContext)


def has_webrtc() -> bool:
    return hasattr(window, "RTCPeerConnection")
