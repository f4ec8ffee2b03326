"""Reads the `config.json` beside the site."""

import re
from typing import NamedTuple
from urllib.parse import urljoin

from engine.game import Field
from engine.reading import parse_json

# Two releases meet only on a relay that both know, so change at most three of these in one release.
PUBLIC_RELAYS = [
    "wss://bendernostur.duckdns.org:8443",
    "wss://cdn.satellite.earth",
    "wss://nostr.red5d.dev",
    "wss://relay.grigic.org",
    "wss://relay.novospes.com",
    "wss://nos.lol",
    "wss://nostr.chaima.info",
    "wss://relay.nostr.dev.br",
]


class Config(NamedTuple):
    relays: list[str] = PUBLIC_RELAYS
    ice: list[dict[str, object]] | None = None  # None stands for Trystero's public STUN servers
    carry: bool = False  # whether the relays are the site's own, and carry links at full speed
    lane: bool = True  # whether those with no route may play through the relays' events


def read_config(text: str, page_address: str) -> Config:
    """Raises `Invalid`: a site that meant to name its own servers must not fall back on public ones."""
    given = Field(parse_json(text, 20_000)).fields(relays=None, ice=None, carry=False, lane=True)
    relays, ice, carry = given["relays"], given["ice"], given["carry"]
    if carry.truth() and relays.value is None:
        raise carry.fault("Only a relay of your own can carry a game.")
    return Config(
        PUBLIC_RELAYS if relays.value is None else [_relay(item, page_address) for item in relays.items(1, 20)],
        None if ice.value is None else [_ice_server(item) for item in ice.items(0, 20)],
        carry.truth(),
        given["lane"].truth(),
    )


def _address(field: Field) -> str:
    return re.sub(r"^[A-Za-z]+:", lambda scheme: scheme[0].lower(), field.text().strip())


def _relay(field: Field, page_address: str) -> str:
    try:
        address = re.sub(r"^http", "ws", urljoin(page_address, _address(field)))
    except ValueError:
        address = ""
    if not re.fullmatch(r"wss?://[^\s#]+", address):
        raise field.fault("Expected a WebSocket address.")
    if page_address.startswith("https:") and not re.match(r"wss:|ws://(localhost|127\.0\.0\.1)[:/]", address):
        raise field.fault("A site on https needs a wss:// relay.")
    return address


def _ice_server(field: Field) -> dict[str, object]:
    given = field.fields(["urls"], username="", credential="")
    listed = given["urls"].items(1, 10) if isinstance(given["urls"].value, list) else [given["urls"]]
    urls, username, credential = [_address(url) for url in listed], given["username"].text(), given["credential"].text()
    if not all(re.match(r"(stun|turn)s?:\S", url) for url in urls):
        raise field.fault("Expected a stun: or turn: address.")
    if any(url.startswith("turn") for url in urls) and not (username and credential):
        raise field.fault("A TURN server needs a username and a credential.")
    return {"urls": urls, "username": username, "credential": credential}
