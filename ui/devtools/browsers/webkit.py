"""Drives WebKitGTK, the nearest thing to Safari on Linux, over WebDriver on a virtual screen."""

import base64
import json
import os
import shutil
import socket
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from typing import Any

from ui.cli.errors import BadInput
from ui.devtools.browsers.remote import BrowserFault, Remote, running, wait_for


class WebKit(Remote):
    def __init__(self, port: int) -> None:
        self._port, self._session = port, "/session"
        started = self._call("POST", "", capabilities={"alwaysMatch": {"timeouts": {"script": 120_000}}})
        self._session += "/" + started["sessionId"]
        self.version = "WebKitGTK " + started["capabilities"]["browserVersion"]
        self._call("POST", "/window/rect", width=1280, height=900)

    def goto(self, url: str) -> None:
        self._call("POST", "/url", url=url)

    def screenshot(self) -> bytes:
        return base64.b64decode(self._call("GET", "/screenshot"))

    def await_text(self, expression: str) -> str:
        return str(self._call("POST", "/execute/sync", script=f"return {expression}", args=[]))

    def close(self) -> None:
        self._call("DELETE", "")

    def _call(self, method: str, path: str, **body: Any) -> Any:
        connection = HTTPConnection("127.0.0.1", self._port, timeout=150)
        connection.request(method, self._session + path, json.dumps(body) if body else None)
        with connection.getresponse() as response:
            value = json.load(response)["value"]
        connection.close()
        if response.status != 200:
            raise BrowserFault(f"{value['error']}: {value['message']}")
        return value


@contextmanager
def webkit() -> Iterator[Remote]:
    if not (shutil.which("WebKitWebDriver") and shutil.which("Xvfb")):
        raise BadInput("WebKitGTK was not found. On Debian, run: sudo apt install webkit2gtk-driver xvfb")
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with running(["Xvfb", "-displayfd", "1", "-screen", "0", "1280x900x24"], stdout=subprocess.PIPE) as screen:
        assert screen.stdout is not None
        display = {"DISPLAY": ":" + screen.stdout.readline().decode().strip(), "GDK_BACKEND": "x11"}
        with running(["WebKitWebDriver", f"--port={port}"], env=os.environ | display):
            wait_for("WebKitWebDriver to start", lambda: _is_open(port))
            browser = WebKit(port)
            try:
                yield browser
            finally:
                browser.close()


def _is_open(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0
