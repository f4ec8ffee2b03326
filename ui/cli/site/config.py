"""config.json: which relays and ICE servers rooms use. A missing key means the public defaults."""

import json
import re
from urllib.parse import unquote, urlsplit

from ui.cli.errors import BadInput

CONFIG = "config.json"
OWN_RELAY: dict[str, object] = {"relays": ["./relay"], "ice": [], "carry": True}
"""Names no outside host."""

ICE = re.compile(
    r"(?P<scheme>stuns?|turns?):(?://)?(?:(?P<user>[^:@]+):(?P<password>.+)@)?"
    r"(?P<address>(?:[\w.-]+|\[[\da-fA-F:.]+\])(?::(?P<port>\d{1,5}))?(?:\?transport=(?:udp|tcp))?)"
)


def make_config(
    relays: list[str] | None, ice: list[str] | None, carry: bool = False, lane: bool = True
) -> dict[str, object]:
    config: dict[str, object] = {} if lane else {"lane": False}
    if relays:
        config["relays"] = [_relay(url) for url in relays]
    if ice:
        config["ice"] = [_ice_server(url) for url in ice if url != "none"]
    if carry:
        if not relays:
            raise BadInput("--carry needs --relay, with the address of your own `magical-athlete relay`")
        config["carry"] = True
    return config


def encode_config(config: dict[str, object]) -> bytes:
    return (json.dumps(config, indent=2) + "\n").encode()


def _relay(url: str) -> str:
    try:
        parts = urlsplit(url)
        valid = url.startswith(("./", "/")) or (parts.scheme in ("ws", "wss") and parts.hostname and parts.port != 0)
    except ValueError:
        valid = False
    if not valid or " " in url:
        raise BadInput(f"--relay {url!r} is not a WebSocket address such as wss://relay.example.org")
    return url


def _ice_server(url: str) -> dict[str, str]:
    match = ICE.fullmatch(url)
    shown = re.sub(r":.*@", ":...@", url)
    if match is None or int(match["port"] or 0) > 65535:
        raise BadInput(f"--ice {shown!r} is not stun:host:port, turn:user:password@host:port or none")
    server = {"urls": f"{match['scheme']}:{match['address']}"}
    if match["scheme"].startswith("stun"):
        if match["user"] or "?" in url:
            raise BadInput(f"--ice {shown!r}: a STUN address is just stun:host:port")
        return server
    if not match["user"]:
        raise BadInput(f"--ice {shown!r}: browsers need credentials for TURN, as turn:user:password@host:port")
    return server | {"username": unquote(match["user"]), "credential": unquote(match["password"])}
