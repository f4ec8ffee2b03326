"""The invite: `#room=` and a 128-bit secret. It names no seat, and browsers send no fragment to any server."""

import hashlib
import re
import secrets

PREFIX = "room="


def new_secret() -> str:
    return secrets.token_hex(16)


def read_secret(fragment: str) -> str | None:
    """None if the link was cut off. Whatever a chat program stuck on its end is ignored."""
    found = re.match(r"[0-9a-f]{32}(?![0-9a-f])", fragment.lstrip("#").removeprefix(PREFIX).lower())
    return found[0] if found else None


def name_for(secret: str, purpose: str) -> str:
    """A name for the room that doesn't give its secret away."""
    return hashlib.sha256(f"{purpose}:{secret}".encode()).hexdigest()[:24]
