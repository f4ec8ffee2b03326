"""Runs a room over the shim: hands it messages and the time, sends what it returns, and tells it when the page sleeps.

Whatever may have broken the links (sleep, a change of network, silence) ends the same way: drop them all and rejoin.
"""

import asyncio
from collections.abc import Awaitable, Callable
from random import SystemRandom
from typing import Any, Protocol

from js import Object, document, fetch, location, window
from pyodide.ffi import JsException, create_proxy, to_js

from engine.game import Invalid
from engine.room import LANE, Outgoing, Room, RoomStorage
from engine.room.clocks import Pace
from engine.room.limits import MESSAGE_BYTES
from ui.net.clock import Clock
from ui.net.config import Config, read_config
from ui.net.invite import name_for

TICK = 0.25
SLEPT = 8.0  # a longer gap between steps means that the page was not running
FIRST_REJOIN, LAST_REJOIN = 20.0, 300.0  # while nobody is heard
QUIET_ZONE = 3  # squares around a QR code
FLUSH = 1.0  # the longest that messages wait for the database
PAGE_EVENTS = ("visibilitychange", "freeze", "pagehide", "online", "offline")


class FlushedStorage(RoomStorage, Protocol):
    async def flush(self) -> None:
        """Once this returns, what was written outlasts a killed browser."""


async def connect(secret: str, store: FlushedStorage, pace: Pace) -> "Carrier":
    """The room as this device has it, ready to `run`. Raises `Invalid` if the site's files won't do."""
    shim, config, clock = await _load_shim(), await _load_config(), Clock()
    identity = await shim.identity(store.get("key") or "")
    store["key"] = identity.stored
    room = Room(identity.key, shim.link, store, SystemRandom(), pace, clock())
    return Carrier(shim, config, secret, identity.sign, room, clock, store.flush)


async def _load_shim() -> Any:
    try:
        return await window.magicalAthlete.loadNet()
    except JsException:
        raise Invalid("{file} could not be downloaded.", file="static/net.js") from None


async def _load_config() -> Config:
    try:
        response = await fetch("config.json")
        text = await response.text()
    except JsException:
        raise Invalid("{file} could not be downloaded.", file="config.json") from None
    if response.status == 404:
        return Config()
    try:
        return read_config(text, location.origin + location.pathname)
    except Invalid as error:
        error.place = f"config.json {error.place}".strip()
        raise


class Carrier:
    def __init__(
        self,
        shim: Any,
        config: Config,
        secret: str,
        sign: Any,
        room: Room,
        clock: Clock,
        flush: Callable[[], Awaitable[None]],
    ) -> None:
        self.room, self.clock, self.shim = room, clock, shim
        self.has_a_way = config.lane or config.carry or hasattr(window, "RTCPeerConnection")
        self.on_step: Callable[[], None] = lambda: None
        self.on_fault: Callable[[], None] = lambda: None  # called while handling an exception of our own
        self.sighted_at: float | None = None  # someone else is at the relays, and has not got through yet
        self.began = self.online_at = self._stepped_at = self._lonely_since = clock()
        self._sign, self._flush = sign, flush
        self._options = {"topic": name_for(secret, "topic"), "secret": secret, "mostBytes": MESSAGE_BYTES}
        self._options |= config._asdict()
        self._hear, self._listener = (
            create_proxy(self._heard),
            create_proxy(lambda event: self._heard(event.type, event)),
        )
        self._line: Any = None
        self._outbox: list[Outgoing] = []
        self._written = asyncio.Event()
        self._closed = self._slept = False
        self._patience = FIRST_REJOIN

    @property
    def relays(self) -> tuple[tuple[str, str], ...]:
        """Each one's address, and "answers", "connecting", "silent", "refuses", "limits" or "drops"."""
        return tuple((url, state) for url, state in self._line.relays().to_py()) if self._line else ()

    def qr_code(self, text: str) -> list[list[bool]]:
        options = to_js({"border": QUIET_ZONE}, dict_converter=Object.fromEntries)
        return list(self.shim.qrCode(text, options).data.to_py())

    async def run(self) -> None:
        room = self.room
        if room.ended:
            return
        for kind in PAGE_EVENTS:
            window.addEventListener(kind, self._listener, True)
        self._rejoin()
        if document.hidden:
            room.hide()
        await asyncio.gather(self._tick(), self._send_when_stored())

    async def _tick(self) -> None:
        room = self.room
        while not self._closed:
            self._line.rest(room.idle)
            room.online = self._line.online()
            if room.online or room.idle:
                self.online_at = self.clock()
            self.step()
            if room.ended:
                self.close()
            elif self._lonely_too_long() or (self._slept and not document.hidden):  # hidden, it may only be throttled
                self._rejoin()
            await asyncio.sleep(TICK)

    def step(self) -> None:
        """Call after the person has done anything."""
        if self._closed:
            return
        room, queued = self.room, any(LANE in message.links for message in self._outbox)
        free = bool(self._line) and not queued and self._line.laneFree(to_js(room.lane.links))
        self._queue(room.tick(self._now(), free))

    def close(self) -> None:
        if self._line and not self._closed:
            self.room.leave()
            self.step()
            self._send(len(self._outbox))
            self._line.leave()
            for kind in PAGE_EVENTS:
                window.removeEventListener(kind, self._listener, True)
        self._closed = True
        self._written.set()

    def _now(self) -> float:
        before, self._stepped_at = self._stepped_at, self.clock()
        self._slept |= self._stepped_at - before > SLEPT
        return self._stepped_at

    def _rejoin(self) -> None:
        if self._line:
            self._line.leave()
        self.room.rejoin()
        self._lonely_since = self._now()
        self._slept = False
        self._line = self.shim.join(to_js(self._options, dict_converter=Object.fromEntries), self._sign, self._hear)

    def _lonely_too_long(self) -> bool:
        """After a cut in the network, joining afresh finds the others at once; Trystero alone can take a minute."""
        now = self._stepped_at
        if not self.room.lonely or self.room.idle or not self.room.online:
            self._lonely_since, self._patience = now, FIRST_REJOIN
        if now - self._lonely_since < self._patience:
            return False
        self._patience = min(2 * self._patience, LAST_REJOIN)
        return True

    def _heard(self, what: str, about: Any, wire: str = "") -> None:
        """`about` is a link, or the page's event."""
        if self._closed:
            return
        try:
            if what == "message":
                self._queue(self.room.receive(about, wire, self._now()))
                if about != LANE and self.room.lane.links:
                    self.step()
            else:
                self._note(what, about)
                self.step()
                if what in PAGE_EVENTS:  # it may be frozen before the database answers
                    self._send(len(self._outbox))
        except Exception:
            self.on_fault()

    def _note(self, what: str, about: Any) -> None:
        match what:
            case "sighting" if not self.room.router.links:
                self.sighted_at = self.sighted_at or self.clock()
            case "join":
                self.sighted_at = None
                self.room.connect(about)
            case "leave":
                self.room.disconnect(about)
            case "online" | "offline":
                self._rejoin()
            case "pagehide" if not about.persisted:
                self.close()
            case "freeze" | "pagehide":
                self._slept = True
                self.room.hide()
            case "visibilitychange" if document.hidden:
                self.room.hide()
            case "visibilitychange":
                self._now()
                self._rejoin() if self._slept else self._line.probe()
                self.room.show()

    def _queue(self, messages: list[Outgoing]) -> None:
        self._outbox += messages
        self._written.set()
        if self.room.present:
            self.sighted_at = None
        self.on_step()

    async def _send_when_stored(self) -> None:
        """A vote that has been sent must outlast even a killed browser."""
        while not self._closed:
            await self._written.wait()
            self._written.clear()
            outbox, count = self._outbox, len(self._outbox)
            await asyncio.wait([asyncio.ensure_future(self._flush())], timeout=FLUSH)
            if outbox is self._outbox:
                self._send(count)

    def _send(self, count: int) -> None:
        messages, self._outbox = self._outbox[:count], self._outbox[count:]
        if messages and self._line:
            self._line.send(to_js([[list(links), text, sign] for links, text, sign in messages]))
