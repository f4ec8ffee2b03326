"""Serves the site from memory, with the relay beside it. In a checkout, a reload picks up edited sources."""

import asyncio
import gzip
import sys
from functools import lru_cache
from pathlib import PurePosixPath

from aiohttp import web

from ui.cli.errors import BadInput
from ui.cli.relay import Relay
from ui.cli.site.assemble import site_files, source_stamp
from ui.cli.site.cache import digest
from ui.cli.site.config import OWN_RELAY
from ui.cli.site.paths import TYPES

ENTRANCES = ("index.html", "service-worker.js")


@lru_cache(maxsize=256)
def _packed(data: bytes) -> bytes:
    return gzip.compress(data, 6)


class LiveSite:
    def __init__(self) -> None:
        self._stamp = source_stamp()
        self._files = site_files(OWN_RELAY)
        self._rebuilding = asyncio.Lock()

    async def answer(self, request: web.Request) -> web.Response:
        name = request.match_info["name"] or "index.html"
        if name in ENTRANCES:
            async with self._rebuilding:
                await asyncio.to_thread(self._refresh)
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

    def _refresh(self) -> None:
        try:
            stamp = source_stamp()
            if stamp != self._stamp:
                self._files, self._stamp = site_files(OWN_RELAY), stamp
        except (BadInput, OSError) as error:
            print(f"Still serving the last good build, because {error}", file=sys.stderr)


def game_app() -> web.Application:
    app = web.Application()
    Relay().attach(app, "/relay")
    app.router.add_get("/{name:.*}", LiveSite().answer)
    return app
