"""Drives the machine's own Firefox over WebDriver BiDi, which it speaks with no separate driver."""

import base64
import itertools
import json
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from websockets.sync.client import ClientConnection, connect

from ui.cli.errors import BadInput
from ui.devtools.browsers.programs import find_firefox
from ui.devtools.browsers.remote import BrowserFault, Remote, running, wait_for

# No name outside this machine resolves, so Firefox's own services stay quiet.
PREFERENCES = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}


class Firefox(Remote):
    def __init__(self, socket: ClientConnection) -> None:
        self._socket, self._numbers = socket, itertools.count()
        self.version = "Firefox " + self._call("session.new", capabilities={})["capabilities"]["browserVersion"]
        self._tab = self._call("browsingContext.create", type="tab")["context"]

    def goto(self, url: str) -> None:
        self._call("browsingContext.navigate", context=self._tab, url=url, wait="interactive")

    def screenshot(self) -> bytes:
        return base64.b64decode(self._call("browsingContext.captureScreenshot", context=self._tab)["data"])

    def await_text(self, expression: str) -> str:
        outcome = self._call("script.evaluate", expression=expression, target={"context": self._tab}, awaitPromise=True)
        if outcome["type"] != "success":
            raise BrowserFault(outcome["exceptionDetails"]["text"])
        return str(outcome["result"]["value"])

    def _call(self, method: str, **params: Any) -> Any:
        self._socket.send(json.dumps({"id": next(self._numbers), "method": method, "params": params}))
        reply = json.loads(self._socket.recv(timeout=120))
        if reply["type"] == "error":
            raise BrowserFault(f"{method}: {reply['message']}")
        return reply["result"]


@contextmanager
def firefox() -> Iterator[Remote]:
    program = find_firefox()
    if program is None:
        raise BadInput("Firefox was not found. Put it on PATH, or set FIREFOX to the program's path.")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as profile:
        settings = (f'user_pref("{name}", {json.dumps(value)});\n' for name, value in PREFERENCES.items())
        Path(profile, "user.js").write_text("".join(settings))
        notice = Path(profile, "WebDriverBiDiServer.json")
        with running([program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]):
            port = json.loads(wait_for("Firefox to start", lambda: (notice.exists() and notice.read_text()) or None))
            with connect(f"ws://127.0.0.1:{port['ws_port']}/session", proxy=None, max_size=None) as socket:
                yield Firefox(socket)
