"""Runs a room over the shim: hands it letters and the time, sends what it returns, and minds the relays."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from js import Object, fetch, location, window
from pyodide.ffi import JsException, create_proxy, to_js

from engine.game import Invalid
from engine.room import Room, Send
from engine.room.limits import ASLEEP, HEARTBEAT, LETTER_BYTES
from ui.net.clock import Clock
from ui.net.config import Config, read_config
from ui.net.invite import name_for

TICK = 0.25
FIRST_RETRY, LAST_RETRY, SPARE_RETRY = 0.25, 5.0, 120.0
FIRST_KNOCK, LAST_KNOCK = 20.0, 300.0


async def load_shim() -> Any:
    try:
        return await window.magicalAthlete.loadNet()
    except JsException:
        raise Invalid("static/net.js could not be downloaded") from None


async def load_config() -> Config:
    try:
        response = await fetch("config.json")
        text = await response.text()
    except JsException:
        raise Invalid("config.json could not be downloaded") from None
    if response.status == 404:
        return Config()
    try:
        return read_config(text, location.origin + location.pathname)
    except Invalid as error:
        raise Invalid(f"config.json can’t be used: {error}") from None


class Carrier:
    def __init__(self, shim: Any, config: Config, secret: str, sign: Any, room: Room, clock: Clock) -> None:
        self.room, self.clock = room, clock
        self.on_step: Callable[[], None] = lambda: None
        self.on_fault: Callable[[], None] = lambda: None  # called while handling an exception of our own
        self.offered_at: float | None = None  # someone in the room began to look for a route to us, and has none yet
        self.began = self.online_at = self._looked_at = clock()
        self._shim, self._sign = shim, sign
        self._options = {"topic": name_for(secret, "topic"), "secret": secret, "mostBytes": LETTER_BYTES}
        self._options |= config._asdict()
        self._hear = create_proxy(self._heard)
        self._line: Any = None
        self._closed = False
        self._retried_at, self._retry_after = 0.0, FIRST_RETRY
        self._alone_since, self._knock_after = clock(), FIRST_KNOCK

    async def run(self) -> None:
        if self.room.ended:
            return
        self._join()
        while not self._closed:
            self.room.online = self._shim.relaysOpen() > 0
            if self.room.online or self.room.idle:
                self.online_at = self.clock()
            self.step()
            if self.room.ended:
                self.close()
                return
            self._mind_relays()
            await self._knock_if_alone()
            await asyncio.sleep(TICK)

    def step(self) -> None:
        """Call after the person has done anything."""
        if not self._closed:
            self._send(self.room.tick(self.clock()))

    def close(self) -> None:
        if self._line and not self._closed:
            self._line.leave()
            self._shim.closeRelays()
        self._closed = True

    def _join(self) -> None:
        self._line = self._shim.join(to_js(self._options, dict_converter=Object.fromEntries), self._sign, self._hear)

    def _mind_relays(self) -> None:
        room = self.room
        if room.online or room.idle:
            self._retry_after = FIRST_RETRY
        if room.idle:
            self._shim.closeRelays()
        elif room.now - self._retried_at >= (SPARE_RETRY if room.online else self._retry_after):
            self._retried_at, self._retry_after = room.now, min(2 * self._retry_after, LAST_RETRY)
            self._shim.reopenRelays()

    async def _knock_if_alone(self) -> None:
        """After a cut in the network, joining afresh finds the others at once; Trystero alone can take a minute."""
        room = self.room
        slept, self._looked_at = room.now - self._looked_at > ASLEEP, room.now
        if slept:  # the links may have outlasted it, and a heartbeat will tell
            self._alone_since, self._knock_after = room.now, 2 * HEARTBEAT
        elif len(room.connected) > 1 or room.ledger.lobby.members == [room.me] or room.idle or not room.online:
            self._alone_since, self._knock_after = room.now, FIRST_KNOCK
        elif room.now - self._alone_since >= self._knock_after:
            self._alone_since, self._knock_after = room.now, min(FIRST_KNOCK + self._knock_after, LAST_KNOCK)
            for link in list(room.post.links):
                room.post.disconnect(link)
            with suppress(JsException):
                await self._line.leave()
            if not self._closed:
                self._join()

    def _heard(self, what: str, link: str, wire: str) -> None:
        if self._closed:
            return
        try:
            if what == "letter":
                self._send(self.room.receive(link, wire, self.clock()))
            elif what == "offer":
                self.offered_at = self.offered_at or self.clock()
            else:
                self.offered_at = None
                (self.room.post.connect if what == "join" else self.room.post.disconnect)(link)
                self.step()
        except Exception:
            self.on_fault()

    def _send(self, sends: list[Send]) -> None:
        for send in sends if self._line else ():
            self._line.send(to_js(send.links), send.text, send.sign)
        self.on_step()
