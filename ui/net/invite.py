"""The invite: `#room=` and a 128-bit secret. It names no seat, and browsers send no fragment to any server."""

import hashlib
import re
import secrets
from urllib.parse import unquote

from engine.formats.links import BREAKS

PREFIX, SEAT = "room=", "&seat="


def new_secret() -> str:
    return secrets.token_hex(16)


def read_secret(fragment: str) -> str | None:
    """None if the link was cut off."""
    return _read(f"^#?{PREFIX}", fragment)


def read_seat(fragment: str) -> str | None:
    """The token in a link that moves a seat to another device."""
    return _read("&(?:amp;)?seat=", fragment)


def seat_is_cut_off(fragment: str) -> bool:
    """Whether this began as a link that moves a seat, and lost part of its token."""
    return read_seat(fragment) is None and bool(re.search("&(amp;)?(seat=|s(e|ea|eat)?$)", _tidy(fragment)))


def _tidy(fragment: str) -> str:
    """A chat program may have encoded the link, broken it up, or added to its end."""
    return BREAKS.sub("", unquote(unquote(fragment))).lower()


def _read(key: str, fragment: str) -> str | None:
    found = re.search(key + "([0-9a-f]{32})", _tidy(fragment))
    return found[1] if found else None


def name_for(secret: str, purpose: str) -> str:
    """A name for the room that doesn't give its secret away."""
    return hashlib.sha256(f"{purpose}:{secret}".encode()).hexdigest()[:24]
