"""`serve --lan`, in a network of its own."""

import os
import subprocess
import sys

import pytest

from ui.cli.site.paths import ROOT

UNSHARE = ["unshare", "--map-root-user", "--net"]
NETWORK = """ip link set lo up && ip link add wifi type veth peer name router && ip link set router up &&
    ip address add 192.0.2.7/24 dev wifi && ip link set wifi up && exec "$@" """
VISIT = """
import ssl, subprocess, sys, urllib.request
from websockets.sync.client import connect
from ui.devtools.browsers.programs import running
from ui.cli.server.lan import certificate_file

with running([sys.executable, "-m", "ui.cli", "--lan", "--no-browser"], stdout=subprocess.PIPE, stderr=None) as server:
    while b"Ctrl+C" not in (line := server.stdout.readline() or sys.exit("the server ended")):
        print(line.decode(), end="")
    trust = ssl.create_default_context(cafile=certificate_file())
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}), urllib.request.HTTPSHandler(context=trust))
    print("page:", b"Play now" in opener.open("https://192.0.2.7:8636/").read())
    with connect("wss://192.0.2.7:8636/relay", ssl=trust, proxy=None) as relay:
        relay.send('["REQ", "s", {"#x": ["room"]}]')
        print("relay:", relay.recv(30))
"""


@pytest.mark.linux
def test_a_phone_gets_a_code_to_scan_and_the_game_and_relay_over_https(tmp_path):
    command = [*UNSHARE, "sh", "-c", NETWORK, "sh", sys.executable, "-c", VISIT]
    environment = os.environ | {"XDG_STATE_HOME": str(tmp_path), "PYTHONUTF8": "1"}
    done = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    lines = done.stdout.splitlines()
    assert lines[0] == "Magical Athlete is at https://192.0.2.7:8636/"
    assert sum("█" in line or "▀" in line for line in lines) > 10
    assert lines[-2:] == ["page: True", 'relay: ["EOSE","s"]']
