"""Serves the site from memory, with the relay beside it. In a checkout, open pages follow edited sources."""

import asyncio
import gzip
import sys
import time
from contextlib import suppress
from functools import lru_cache
from pathlib import Path, PurePosixPath

from aiohttp import web

from ui.cli.errors import BadInput
from ui.cli.relay import Relay
from ui.cli.site.assemble import service_worker, site_files, source_stamp
from ui.cli.site.cache import digest
from ui.cli.site.config import OWN_RELAY
from ui.cli.site.paths import BUILT, TYPES, Files

ENTRANCES = ("index.html", "service-worker.js")
LOOK_SECONDS = 1.0


@lru_cache(maxsize=256)
def _packed(data: bytes) -> bytes:
    return gzip.compress(data, 6)


def _site() -> Files:
    files = site_files(OWN_RELAY)
    if not BUILT.is_dir():
        files["reload.js"] = Path(__file__).with_name("reload.js").read_bytes()
        tag = b'<script type="module" src="reload.js"></script></head>'
        files["index.html"] = files["index.html"].replace(b"</head>", tag, 1)
        files["service-worker.js"] = service_worker(files)
    return files


class LiveSite:
    def __init__(self) -> None:
        self._stamp = source_stamp()
        self._files = _site()
        self._looked = 0.0
        self._rebuilding = asyncio.Lock()

    async def answer(self, request: web.Request) -> web.Response:
        name = request.match_info["name"] or "index.html"
        if name in ENTRANCES:
            await self._refresh()
        if name not in self._files:
            raise web.HTTPNotFound
        kind = TYPES.get(PurePosixPath(name).suffix, "application/octet-stream")
        # With a tag to compare, storing the offline copy doesn't download everything a second time.
        headers = {"Content-Type": kind, "Cache-Control": "no-cache", "ETag": f'"{digest([self._files[name]])}"'}
        if request.headers.get("If-None-Match") == headers["ETag"]:
            return web.Response(status=304, headers=headers)
        # A roomful of phones shares one Wi-Fi. On loopback, packing would only cost time.
        if request.secure and "gzip" in request.headers.get("Accept-Encoding", ""):
            return web.Response(body=_packed(self._files[name]), headers=headers | {"Content-Encoding": "gzip"})
        return web.Response(body=self._files[name], headers=headers)

    async def changes(self, request: web.Request) -> web.WebSocketResponse:
        """Tells a page of each new build."""
        socket, told = web.WebSocketResponse(), self._files
        await socket.prepare(request)
        while not socket.closed:
            with suppress(TimeoutError):
                await socket.receive(LOOK_SECONDS)
            # However many pages are open, the sources are looked at only so often.
            if time.monotonic() - self._looked >= LOOK_SECONDS:
                await self._refresh()
            if self._files != told and not socket.closed:
                told = self._files
                await socket.send_str("changed")
        return socket

    async def _refresh(self) -> None:
        self._looked = time.monotonic()
        async with self._rebuilding:
            try:
                if (stamp := await asyncio.to_thread(source_stamp)) != self._stamp:
                    self._stamp = stamp
                    self._files = await asyncio.to_thread(_site)
            except (BadInput, OSError) as error:
                print(f"Still serving the last good build, because {error}", file=sys.stderr)


def game_app() -> web.Application:
    app = web.Application()
    Relay().attach(app, "/relay")
    site = LiveSite()
    app.router.add_get("/changes", site.changes)
    app.router.add_get("/{name:.*}", site.answer)
    return app
