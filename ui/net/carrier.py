"""Runs a room over the shim: hands it letters and the time, sends what it returns, and tells it when the page sleeps.

Whatever may have broken the links (sleep, a change of network, silence) ends the same way: drop them all and rejoin.
"""

import asyncio
from collections.abc import Callable
from typing import Any

from js import Object, document, fetch, location, window
from pyodide.ffi import JsException, create_proxy, to_js

from engine.game import Invalid
from engine.room import Outgoing, Room
from engine.room.limits import LETTER_BYTES
from ui.net.clock import Clock
from ui.net.config import Config, read_config
from ui.net.invite import name_for

TICK = 0.25
SLEPT = 8.0  # a longer gap between steps means that the page was not running
FIRST_REJOIN, LAST_REJOIN = 20.0, 300.0  # while nobody is heard
PAGE_EVENTS = ("visibilitychange", "freeze", "pagehide", "online", "offline")


async def load_shim() -> Any:
    try:
        return await window.magicalAthlete.loadNet()
    except JsException:
        raise Invalid("{file} could not be downloaded.", file="static/net.js") from None


async def load_config() -> Config:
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
    def __init__(self, shim: Any, config: Config, secret: str, sign: Any, room: Room, clock: Clock) -> None:
        self.room, self.clock = room, clock
        self.on_step: Callable[[], None] = lambda: None
        self.on_fault: Callable[[], None] = lambda: None  # called while handling an exception of our own
        self.offered_at: float | None = None  # someone in the room began to look for a route to us, and has none yet
        self.began = self.online_at = self._stepped_at = self._lonely_since = clock()
        self._shim, self._sign = shim, sign
        self._options = {"topic": name_for(secret, "topic"), "secret": secret, "mostBytes": LETTER_BYTES}
        self._options |= config._asdict()
        self._hear, self._listener = (
            create_proxy(self._heard),
            create_proxy(lambda event: self._heard(event.type, event)),
        )
        self._line: Any = None
        self._links: set[str] = set()
        self._closed = self._slept = False
        self._patience = FIRST_REJOIN

    async def run(self) -> None:
        room = self.room
        if room.ended:
            return
        for kind in PAGE_EVENTS:
            window.addEventListener(kind, self._listener, True)
        self._rejoin()
        if document.hidden:
            room.hide()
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
        if not self._closed:
            self._send(self.room.tick(self._now()))

    def close(self) -> None:
        if self._line and not self._closed:
            self.room.leave()
            self.step()
            self._line.leave()
            for kind in PAGE_EVENTS:
                window.removeEventListener(kind, self._listener, True)
        self._closed = True

    def _now(self) -> float:
        before, self._stepped_at = self._stepped_at, self.clock()
        self._slept |= self._stepped_at - before > SLEPT
        return self._stepped_at

    def _rejoin(self) -> None:
        if self._line:
            self._line.leave()
        while self._links:
            self.room.disconnect(self._links.pop())
        self._lonely_since = self._now()
        self._slept = False
        self._line = self._shim.join(to_js(self._options, dict_converter=Object.fromEntries), self._sign, self._hear)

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
            if what == "letter":
                self._send(self.room.receive(about, wire, self._now()))
            else:
                self._note(what, about)
                self.step()
        except Exception:
            self.on_fault()

    def _note(self, what: str, about: Any) -> None:
        match what:
            case "offer" if not self._links:
                self.offered_at = self.offered_at or self.clock()
            case "join":
                self.offered_at = None
                self._links.add(about)
                self.room.connect(about)
            case "leave":
                self.offered_at = None
                self._links.discard(about)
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

    def _send(self, letters: list[Outgoing]) -> None:
        for letter in letters if self._line else ():
            self._line.send(to_js(letter.links), letter.text, letter.sign)
        self.on_step()
