"""Reads the `config.json` beside the site."""

import re
from typing import NamedTuple
from urllib.parse import urljoin

from engine.game import Field
from engine.reading import parse_json


class Config(NamedTuple):
    """None stands for Trystero's public servers."""

    relays: list[str] | None = None
    ice: list[dict[str, object]] | None = None


def read_config(text: str, page_address: str) -> Config:
    """Raises `Invalid`: a site that meant to name its own servers must not fall back on public ones."""
    given = Field(parse_json(text, 20_000)).fields(relays=None, ice=None)
    relays, ice = given["relays"], given["ice"]
    return Config(
        None if relays.value is None else [_relay(item, page_address) for item in relays.items(1, 20)],
        None if ice.value is None else [_ice_server(item) for item in ice.items(0, 20)],
    )


def _address(field: Field) -> str:
    return re.sub(r"^[A-Za-z]+:", lambda scheme: scheme[0].lower(), field.text().strip())


def _relay(field: Field, page_address: str) -> str:
    try:
        address = re.sub(r"^http", "ws", urljoin(page_address, _address(field)))
    except ValueError:
        address = ""
    if not re.fullmatch(r"wss?://[^\s#]+", address):
        raise field.fault("expected a WebSocket address")
    if page_address.startswith("https:") and not re.match(r"wss:|ws://(localhost|127\.0\.0\.1)[:/]", address):
        raise field.fault("a site on https needs a wss:// relay")
    return address


def _ice_server(field: Field) -> dict[str, object]:
    given = field.fields(["urls"], username="", credential="")
    listed = given["urls"].items(1, 10) if isinstance(given["urls"].value, list) else [given["urls"]]
    urls, username, credential = [_address(url) for url in listed], given["username"].text(), given["credential"].text()
    if not all(re.match(r"(stun|turn)s?:\S", url) for url in urls):
        raise field.fault("expected a stun: or turn: address")
    if any(url.startswith("turn") for url in urls) and not (username and credential):
        raise field.fault("a TURN server needs a username and a credential")
    return {"urls": urls, "username": username, "credential": credential}
