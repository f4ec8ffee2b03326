"""A file server that knows nothing about the game: no special headers, and a sub-path like GitHub Pages'."""

import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

from ui.cli.site.config import OWN_RELAY
from ui.cli.site.folder import build
from ui.cli.site.paths import TYPES

SUB_PATH = "/games/athlete/"


class PlainHandler(SimpleHTTPRequestHandler):
    extensions_map = TYPES

    def translate_path(self, path: str) -> str:
        if not path.startswith(SUB_PATH):
            return ""
        return super().translate_path(path.removeprefix(SUB_PATH[:-1]))

    def handle(self) -> None:
        # A page that closes in mid-download is no fault of the server's.
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *args: Any, **kwargs: Any) -> None:
        pass


class _Server(ThreadingHTTPServer):
    # A browser opens more connections at once than the default backlog holds, and each refusal costs a second.
    request_queue_size = 128


@contextmanager
def built_site() -> Iterator[Path]:
    """A fresh build, which names no outside host."""
    with tempfile.TemporaryDirectory() as folder:
        build(Path(folder), OWN_RELAY)
        yield Path(folder)


@contextmanager
def plain_server(folder: Path, handler: type[PlainHandler] = PlainHandler, port: int = 0) -> Iterator[str]:
    """Serves `folder` on loopback and yields its address."""
    with _Server(("127.0.0.1", port), partial(handler, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, args=(0.05,), daemon=True).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}{SUB_PATH}"
        finally:
            server.shutdown()
