import asyncio
import json
import os
import socket
import ssl
from datetime import timedelta
from http.client import HTTPConnection
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from aiohttp.test_utils import TestClient, TestServer
from websockets.sync.client import connect

from ui.cli.errors import BadInput
from ui.cli.server import game, lan


def get(url, path, **headers):
    connection = HTTPConnection(urlsplit(url).netloc, timeout=60)
    connection.request("GET", path, headers=headers)
    response = connection.getresponse()
    response.body = response.read()
    connection.close()
    return response


def test_with_no_command_it_serves_the_game_and_a_relay(start_server):
    _, url = start_server("--no-browser")
    assert url.startswith("http://127.0.0.1:")
    assert b"Play now" in get(url, "/").body
    assert json.loads(get(url, "/config.json").body) == {"relays": ["./relay"], "ice": [], "carry": True}
    runtime = get(url, "/pyodide/pyodide.asm.wasm")
    assert runtime.headers["Content-Type"] == "application/wasm"
    assert get(url, "/pyodide/pyodide.asm.wasm", **{"If-None-Match": runtime.headers["ETag"]}).status == 304
    assert get(url, "/../pyproject.toml").status == get(url, "/pyproject.toml").status == 404
    with connect(url.replace("http", "ws") + "relay", proxy=None) as relay:
        relay.send('["REQ", "s", {"#x": ["room"]}]')
        assert json.loads(relay.recv(30)) == ["EOSE", "s"]


@pytest.mark.parametrize("command", ["serve", "relay"])
def test_a_busy_port_says_what_to_do(refusal, command):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = refusal(command, "--port", port)
    assert f"port {port} is already in use" in line
    assert "--port N" in line


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--port", "65536"], "is not a port"),
        (["relay", "--port", "eighty"], "is not a port"),
        (["relay", "--per-address", "0"], "above 0"),
        (["biuld"], "invalid choice"),
        (["build"], "required: DIR"),
        (["benchmark"], "required: NAME"),
    ],
)
def test_a_faulty_command_line_gets_one_line(refusal, words, cause):
    assert cause in refusal(*words)


def pretend_network(monkeypatch, **addresses):
    adapters = [
        SimpleNamespace(name="{6B29FC40}", nice_name=name, ips=[SimpleNamespace(ip=ip)])
        for name, ip in addresses.items()
    ]
    monkeypatch.setattr(lan.ifaddr, "get_adapters", lambda: adapters)


def test_the_wifi_address_comes_before_virtual_ones(monkeypatch):
    pretend_network(monkeypatch, lo="127.0.0.1", docker0="172.17.0.1", six=("::1", 0, 0), wlan0="192.168.1.7")
    assert lan.own_addresses() == ["192.168.1.7", "172.17.0.1"]


def test_windows_describes_its_adapters_and_the_wifi_still_comes_first(monkeypatch):
    adapters = {
        "Hyper-V Virtual Ethernet Adapter": "172.20.0.1",
        "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
        "TAP-Windows Adapter V9": "10.8.0.6",
        "Realtek PCIe GbE Family Controller": "169.254.3.4",
        "Intel(R) Wi-Fi 6 AX201 160MHz": "192.168.68.20",
    }
    pretend_network(monkeypatch, **adapters)
    assert lan.own_addresses() == ["192.168.68.20", "192.168.56.1", "10.8.0.6", "172.20.0.1", "169.254.3.4"]


def test_lan_play_without_a_network_says_so(monkeypatch):
    pretend_network(monkeypatch, lo="127.0.0.1")
    with pytest.raises(BadInput, match="Join the Wi-Fi"):
        lan.own_addresses()


@pytest.fixture
def certificate(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_STATE_HOME", str(tmp_path))

    def for_address(address):
        lan.tls_context([address])
        return lan.certificate_file().read_text()

    return for_address


def test_the_certificate_is_private_and_kept_until_the_address_changes(certificate):
    first = certificate("192.0.2.1")
    # Windows has no modes: there the folder is the user's own.
    assert os.name == "nt" or lan.certificate_file().stat().st_mode & 0o077 == 0
    assert certificate("192.0.2.1") == first != certificate("192.0.2.2")


def test_a_damaged_or_expiring_certificate_is_replaced(certificate, monkeypatch):
    whole = certificate("192.0.2.1")
    lan.certificate_file().write_text(whole[:-100])
    monkeypatch.setattr(lan, "LIFETIME", timedelta(days=2))
    brief = certificate("192.0.2.1")
    assert brief.endswith("-----END PRIVATE KEY-----\n")
    assert certificate("192.0.2.1") != brief
    ssl.create_default_context(cafile=lan.certificate_file())


def test_an_open_page_is_told_of_each_good_build_and_of_no_faulty_one(monkeypatch, capsys):
    source = ["one"]

    def build(config):
        if source[0] == "faulty":
            raise BadInput("the source is faulty")
        return {"index.html": f"</head>{source[0]}".encode(), "service-worker.js": b""}

    monkeypatch.setattr(game, "site_files", build)
    monkeypatch.setattr(game, "source_stamp", source.copy)
    monkeypatch.setattr(game, "LOOK_SECONDS", 0.01)

    async def story():
        async with TestClient(TestServer(game.game_app())) as client, client.ws_connect("/changes") as changes:
            source[0] = "faulty"
            with pytest.raises(TimeoutError):
                await changes.receive(0.2)
            assert (await (await client.get("/")).text()).endswith('src="reload.js"></script></head>one')
            source[0] = "two"
            assert await changes.receive_str(timeout=30) == "changed"
            assert (await (await client.get("/")).text()).endswith("two")

    asyncio.run(story())
    assert capsys.readouterr().err.count("the source is faulty") == 1
